import { C as _isoDateTime, Rn as $constructor, Wn as clone, kt as $ZodISODateTime } from "./api.js";
import { n as registry } from "./registries.js";
import { r as STATES } from "./states.js";
import { f as nullable, h as object$1, i as _enum, l as int$1, o as array, s as boolean, t as ZodMiniStringFormat, w as unknown, x as string, y as record } from "./schemas2.js";
// node_modules/zod/v4/mini/iso.js
const ZodMiniISODateTime = /*@__PURE__*/ $constructor("ZodMiniISODateTime", (inst, def) => {
	$ZodISODateTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
	return _isoDateTime(ZodMiniISODateTime, params);
}
// src/verbs/declare/outputs.ts
const SCHEMA_NOTES = registry();
/** Gives a schema the name that OpenAPI and the library's types know it by. */
function named(id, schema) {
	SCHEMA_NOTES.add(schema, { id });
	return schema;
}
function object(id, shape) {
	return named(id, object$1(shape));
}
function noted(schema, description) {
	const copy = clone(schema, schema.def);
	SCHEMA_NOTES.add(copy, { description });
	return copy;
}
const text = string();
const texts = array(text);
const int = int$1();
const bool = boolean();
const time = /* @__PURE__ */ datetime();
const state = _enum(STATES);
const linkSource = _enum(["native", "text"]);
const steps = array(object$1({
	text,
	done: bool
}));
const task = named("Task", object$1({
	id: text,
	number: nullable(int),
	kind: _enum(["issue", "pr"]),
	title: text,
	url: text,
	state,
	priority: int,
	labels: texts,
	assignees: texts,
	parent: nullable(text),
	claim: nullable(object$1({
		id: int,
		agent: text,
		since: time,
		until: time
	})),
	reasons: texts,
	metadata: record(text, unknown()),
	blockedBy: array(object$1({
		id: nullable(text),
		resolved: bool,
		source: linkSource
	})),
	blocks: texts
}));
const tasks = array(task);
const taskList = named("TaskList", object$1({
	tasks,
	total: int,
	syncedAt: time
}));
export { named as a, state as c, taskList as d, tasks as f, time as h, linkSource as i, steps as l, texts as m, bool as n, noted as o, text as p, int as r, object as s, SCHEMA_NOTES as t, task as u };
