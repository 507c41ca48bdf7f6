import { expect, test } from "vitest";
import { createBodyReader } from "../../../src/core/text/read-body.ts";
import { linksIn, SELF } from "./read.ts";

const reader = createBodyReader({
  host: "github.com",
  phrases: {
    blockedBy: [
      "bloqué par",
      "Зависит от:",
      "依赖于",
      "#Nに依存",
      "ขึ้นอยู่กับ",
      "يعتمد على",
      "선행 작업",
      "#N 이후",
      "önce",
      "c++ (abi)",
    ],
    blocks: ["bloque"],
    parent: ["親課題"],
    children: ["Teilaufgaben"],
    related: ["needs"],
  },
});

test.each([
  "Bloqué par #12",
  "BLOQUÉ PAR\u00a0: #12",
  "Bloque\u0301 par #12",
  "## Bloqué par\n\n- #12",
  "| | |\n|---|---|\n| **Bloqué par** | #12 |",
  "### Bloqué par\n\n12",
  "Задача зависит от #12.",
  "此任务依赖于#12。",
  "依赖于：＃１２（登录接口）",
  "この作業は#12に依存します。",
  "งานนี้ขึ้นอยู่กับ #12",
  "يعتمد على \u200f#12",
  "선행 작업: #12",
  "#12 이후 진행",
  "Önce #12",
  "C++ (ABI): #12",
  "Blocked by #12",
])("%j is blocked by #12", (body) => {
  expect(linksIn(body, reader)).toEqual({ blockedBy: ["#12"] });
});

test.each([
  ["依赖于#12、#13，親課題：#3", { blockedBy: ["#12", "#13"], parent: ["#3"] }],
  ["依赖于 #12 和 #13", { blockedBy: ["#12", "#13"] }],
  ["Bloqué par #12 et #13", { blockedBy: ["#12", "#13"] }],
  ["Зависит от #12 и #13", { blockedBy: ["#12", "#13"] }],
  ["Bloqué par #12. Bloque #13.", { blockedBy: ["#12"], blocks: ["#13"] }],
  ["## Teilaufgaben\n\n- [ ] #12", { children: ["#12"] }],
  ["Débloqué par #12", {}],
  ["~~Bloqué par #12~~ `依赖于#13`", {}],
])("%j gives %j", (body, links) => {
  expect(linksIn(body, reader)).toEqual(links);
});

test("a phrase from the settings wins over the same built-in one", () => {
  expect(linksIn("Needs #12", reader)).toEqual({ related: ["#12"] });
});

test("a phrase from the settings takes a plan's id and a later reference too", () => {
  expect(reader("Önce T002", SELF).named).toMatchObject([{ name: { text: "T002" }, binding: true }]);
  expect(linksIn("Önce şema (#12)", reader)).toEqual({ blockedBy: ["#12"] });
});

test("on an Enterprise Server, only its own addresses are references", () => {
  const enterprise = createBodyReader({ phrases: {}, host: "git.example.com:8443" });
  const body = "Blocked by https://git.example.com:8443/acme/lib/issues/3, https://github.com/acme/lib/issues/4";
  expect(linksIn(body, enterprise)).toEqual({ blockedBy: ["acme/lib#3"] });
});
