// src/core/text/words/plan-id.ts
/** `PAY-12`, `AUTH-API-003`, `P1-T04`, `T002`, `US1.2`, `M3.I1`. Without a hyphen, only a few prefixes or a leading zero tell an id from a product. */
const PLAN_ID = /(?:[A-Z][A-Z\d]{0,9}(?:-[A-Z][A-Z\d]{0,9}){0,2}[-_][A-Z]?\d{1,7}|(?:T|US|WP|TASK)\d{1,4}|[A-Z]{1,5}0\d{1,3}|[A-Z]\d{1,2}\.[A-Z]\d{1,2}|[Tt]ask[-_]\d{1,4}|t0\d{2}|(?:任务|任務|タスク|작업|태스크) ?\d{1,4})(?:\.\d{1,3}){0,2}[a-z]?(?!\w|\.\d)/y;
/** Standards, algorithms, licences and models, which are written like ids. */
const NOT_A_PLAN = /^(?:UTF|UCS|SHA|MD|CRC|AES|RSA|HMAC|ECDSA|ED|PBKDF|ISO|IEC|IEEE|ANSI|RFC|PEP|JSR|JEP|BIP|EIP|ERC|CVE|CWE|GHSA|ES|ECMA|HTTP|TLS|SSL|IPV|WCAG|FIPS|NIST|SOC|PCI|PKCS|GPL|LGPL|AGPL|BSD|MPL|CC|GPT|LLAMA|BERT|JDK|JAVA|PHP|NET|CUDA|RHEL|X|X86|ARM|ESP|ESP32|STM32|USB|RS|MPEG|UTC|GMT|COVID|BASE|LATIN|WIN|CP|P|H|V)[-_\d]/;
/** `E6.4.3`, `E73`, `B2`. Products are named so too, so one that describes a noun ("S3 bucket") is no id. */
const SHORT_ID = /[A-Z]{1,2}\d{1,2}(?:(?:\.\d{1,3}){1,3}|(?! [a-z]))(?![\w+-]|\.\d| or [a-z])/y;
const PRODUCT = /^(?:S3|EC2|D[13]|R2|K[68]|DB2|GA4|PS\d|MP\d|IE\d+|C\d\d|[LQ]\d|(?:QT|PY|PG|OS|TS|NG)[\d.]+)$/;
/** A short id is firm if it has several digits, or a title that is set off from it. Milestones are seldom issues. */
const FIRM_SHORT_ID = /^(?!M)[A-Z]+\d(?:\.?\d|:| [-–—] | [A-Z][a-z])/;
const REQUIREMENT = /^(?:N?FR|REQ|SC|AC|ADR|DEC|RISK|PRD|SPEC)[-_\d]/;
/** The id that starts exactly at `at`. */
function planIdAt(text, at) {
	PLAN_ID.lastIndex = at;
	const id = PLAN_ID.exec(text)?.[0];
	if (!id) return shortIdAt(text, at);
	if (NOT_A_PLAN.test(id) && !/^[A-Z]{1,3}-?0\d+$|^P\d-/.test(id)) return null;
	const rangeStart = /^([A-Z]+)\d+(?=-\1?\d)/.exec(id)?.[0];
	return {
		text: rangeStart && /^T|0/.test(rangeStart) ? rangeStart : id,
		firm: !REQUIREMENT.test(id)
	};
}
function shortIdAt(text, at) {
	SHORT_ID.lastIndex = at;
	const id = SHORT_ID.exec(text)?.[0];
	if (!id || NOT_A_PLAN.test(id) || PRODUCT.test(id)) return null;
	return {
		text: id,
		firm: FIRM_SHORT_ID.test(text.slice(at, at + id.length + 3)) && !REQUIREMENT.test(id)
	};
}
/** The ids from one to another, or null if they are no range or one of more than `most`. */
function idsBetween(first, last, most) {
	const [from, to] = [/^(.*?)(\d+)$/.exec(first), /^(.*?)(\d+)$/.exec(last)];
	if (!from || !to || from[1] !== to[1]) return null;
	const length = Number(to[2]) - Number(from[2]) + 1;
	if (length < 1 || length > most) return null;
	return Array.from({ length }, (_, index) => from[1] + String(Number(from[2]) + index).padStart(from[2].length, "0"));
}
export { planIdAt as n, idsBetween as t };
