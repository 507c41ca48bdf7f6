import { t as UserError } from "./user-error.js";
import { r as invocationOf } from "./invocation.js";
import { t as CLIENTS } from "./clients.js";
import { f as variable } from "./context.js";
import { t as SESSION_VARIABLES } from "./agent.js";
// src/doors/cli/force-first.ts
/** The index of the first word that is not one of the flags that may stand before a command, or such a flag's value. */
function placeOfCommand(args) {
	const isValue = (at) => /^(--repo|-R|--agent)$/.test(args[at - 1]);
	return args.findIndex((arg, at) => !/^(--json|--force|--repo|-R|--agent)/.test(arg) && !isValue(at));
}
/** Takes `--force` before the command's name too. */
function placeForce(args) {
	const [force, command] = [args.indexOf("--force"), placeOfCommand(args)];
	return force >= 0 && force < command ? args.toSpliced(force, 1).toSpliced(command, 0, "--force") : [...args];
}
/** Under a client that approves by prefix, `--force` must come first, where no rule of `init` matches and the user is asked. */
function refuseUnaskedForce(command) {
	const { argv, streams } = invocationOf(command);
	const client = CLIENTS.find(({ name, approvesByPrefix }) => approvesByPrefix && streams.env[SESSION_VARIABLES[name]]);
	if (client && argv[0] === command.name() && command.getOptionValue("force")) throw new UserError("bad-usage", `Forcing needs the user's approval. If they want it, put the flag first, so that ${client.title} asks them: readyq --force ${command.name()} …`);
}
/** Under `run --with`, the client lets every readyq command through, so readyq refuses those that need a person's approval. */
function refuseUnattended(command, isPreapproved) {
	const forces = Boolean(command.getOptionValue("force"));
	if (isPreapproved && !forces || !variable(invocationOf(command).streams.env, "READYQ_UNATTENDED")) return;
	throw new UserError("bad-usage", `\`readyq ${command.name()}${forces ? " --force" : ""}\` needs a person's approval, and this run is unattended. Put what you need to them with \`readyq ask N --body TEXT\`.`);
}
export { refuseUnattended as i, placeOfCommand as n, refuseUnaskedForce as r, placeForce as t };
