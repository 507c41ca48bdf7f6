import type { Scratch } from "./scratch.ts";

/** Whether readyq's assumption held, and what GitHub did. */
export type Finding = [held: boolean, seen: string];

export interface Check {
  id: string;
  /** As in docs/github.md. */
  question: string;
  ask(scratch: Scratch): Promise<Finding>;
}

export const within = (most: number, seconds: number | null): Finding =>
  seconds === null ? [false, `Not after ${most} s`] : [true, `After ${seconds} s`];

export const hasFeature = async (scratch: Scratch, field: string): Promise<boolean> => {
  const { __type } = await scratch.query('query{__type(name:"Issue"){fields(includeDeprecated:true){name}}}');
  return __type.fields.some(({ name }) => name === field);
};
