import { n as __exportAll } from "./rolldown-runtime.js";
import { Da as clone, G as _isoDuration, Jn as $ZodISODuration, K as _isoTime, Kn as $ZodISODate, U as _isoDate, W as _isoDateTime, Yn as $ZodISOTime, hn as registry, qn as $ZodISODateTime, ya as $constructor } from "./api.js";
import { r as STATES } from "./states.js";
import { Dt as array, Hn as record, Jn as string, Mn as object$1, jt as boolean, kn as nullable, on as int$1, sr as unknown, tt as ZodMiniStringFormat, yt as _enum } from "./schemas2.js";
// node_modules/zod/v4/mini/iso.js
var iso_exports = /* @__PURE__ */ __exportAll({
	ZodMiniISODate: () => ZodMiniISODate,
	ZodMiniISODateTime: () => ZodMiniISODateTime,
	ZodMiniISODuration: () => ZodMiniISODuration,
	ZodMiniISOTime: () => ZodMiniISOTime,
	date: () => date,
	datetime: () => datetime,
	duration: () => duration,
	time: () => time$1
});
const ZodMiniISODateTime = /*@__PURE__*/ $constructor("ZodMiniISODateTime", (inst, def) => {
	$ZodISODateTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function datetime(params) {
	return _isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ $constructor("ZodMiniISODate", (inst, def) => {
	$ZodISODate.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
	return _isoDate(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ $constructor("ZodMiniISOTime", (inst, def) => {
	$ZodISOTime.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function time$1(params) {
	return _isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ $constructor("ZodMiniISODuration", (inst, def) => {
	$ZodISODuration.init(inst, def);
	ZodMiniStringFormat.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function duration(params) {
	return _isoDuration(ZodMiniISODuration, params);
}
// src/core/model/pull.ts
const CHECKS = [
	"passing",
	"failing",
	"pending",
	"none",
	"unknown"
];
const REVIEWS = [
	"approved",
	"changes-requested",
	"none"
];
/** In the order in which they are best mended. */
const REWORK_CAUSES = [
	"conflict",
	"checks",
	"review"
];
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
const pullRequest = object$1({
	number: int,
	url: text,
	branch: text,
	draft: bool,
	checks: _enum(CHECKS),
	review: _enum(REVIEWS),
	conflicts: nullable(bool)
});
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
	milestone: nullable(text),
	claim: nullable(object$1({
		id: int,
		agent: text,
		since: time,
		until: time
	})),
	question: nullable(object$1({
		text,
		agent: text,
		since: time,
		url: text
	})),
	reasons: texts,
	metadata: record(text, unknown()),
	blockedBy: array(object$1({
		id: nullable(text),
		resolved: bool,
		source: linkSource
	})),
	blocks: texts,
	pullRequests: array(pullRequest),
	base: nullable(text),
	rework: array(_enum(REWORK_CAUSES))
}));
const tasks = array(task);
const taskList = named("TaskList", object$1({
	tasks,
	total: int,
	syncedAt: time
}));
export { iso_exports as S, REWORK_CAUSES as _, named as a, ZodMiniISODuration as b, pullRequest as c, task as d, taskList as f, time as g, texts as h, linkSource as i, state as l, text as m, bool as n, noted as o, tasks as p, int as r, object as s, SCHEMA_NOTES as t, steps as u, ZodMiniISODate as v, ZodMiniISOTime as x, ZodMiniISODateTime as y };
