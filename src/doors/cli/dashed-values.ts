import type { Command } from "commander";

/**
 * Joins each value that begins with a dash to its subcommand's option, as in `--body=-Refactored`. The root command
 * reads the arguments first, and would take such a value for a flag of its own.
 */
export function joinDashedValues(program: Command, args: readonly string[]): string[] {
  const joined: string[] = [];
  const options = [...program.options];
  let command = program;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!;
    if (arg === "--") return [...joined, ...args.slice(at)];
    const option = options.find(({ required, long, short }) => required && (arg === long || arg === short));
    if (option && at + 1 < args.length) {
      const value = args[++at]!;
      joined.push(...(value.startsWith("-") ? [`${option.long}=${value}`] : [arg, value]));
      continue;
    }
    const subcommand = command.commands.find((each) => each.name() === arg || each.aliases().includes(arg));
    if (subcommand) {
      command = subcommand;
      options.push(...subcommand.options);
    }
    joined.push(arg);
  }
  return joined;
}
