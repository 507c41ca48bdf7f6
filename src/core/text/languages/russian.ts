import type { Language } from "../words/phrase-table.ts";

const BLOCKED = "(заблокировано|заблокирована|заблокирован|заблокированы|блокируется|блокировано|блокирована)";
const START =
  "(делать|делаем|начинаем|сделать|начинать|начать|приступать|выполнять|выполнить|мержить|вливать|брать|брать в работу)";

export const RUSSIAN: Language = {
  phrases: [
    // The cause follows in the instrumental case, with no preposition.
    { topic: "blockedBy", use: "verb", pattern: `${BLOCKED} (из-за|до|пока)?`, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: "(на паузе|приостановлено|приостановлена)", holds: "plainly" },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: "(ждёт|ждет|ждём|ждем|ожидает|ожидаем|в ожидании|дождаться)",
      holds: "loosely",
      takes: "clause",
    },
    { topic: "blockedBy", use: "verb", pattern: "(зависит|зависят|зависимость) (также|напрямую|только)? от" },
    { topic: "blockedBy", use: "verb", pattern: "(требует|требуется|нужен|нужна)", weak: true },
    { topic: "blockedBy", use: "opener", pattern: `${START} (только|можно)? после`, takes: "clause", schedules: true },
    { topic: "blockedBy", use: "opener", pattern: "(только после|после завершения|после выполнения)", schedules: true },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `(не|нельзя|невозможно) ${START} (,)? (без|до|пока|пока не)`,
      takes: "clause",
      holds: "loosely",
    },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: "сначала (нужно|надо|необходимо)? (сделать|закрыть|завершить|влить|смержить|выполнить)",
    },
    {
      topic: "blockedBy",
      use: "noun",
      pattern: "(зависимости|зависимость|предусловия|пререквизиты|предварительные условия)",
      weak: true,
    },
    { topic: "blockedBy", use: "noun", pattern: "(блокеры|блокер|блокирующие задачи)", holds: "plainly" },
    { topic: "blockedBy", use: "opener", pattern: `после #N (,)? (можно|можем|сможем) (будет)? ${START}` },
    { topic: "blocks", use: "verb", pattern: "(блокирует|блокируют|разблокирует)", weak: true },
    { topic: "blocks", use: "opener", pattern: "(требуется|нужно|нужна|необходимо|необходима|блокер) для" },
    { topic: "blocks", use: "opener", pattern: `${START} (до|перед)` },
    { topic: "parent", use: "opener", pattern: "(часть|подзадача)" },
    { topic: "parent", use: "noun", pattern: "(родитель|родительская задача|эпик)" },
    { topic: "children", use: "noun", pattern: "(подзадачи|дочерние задачи)" },
    { topic: "children", use: "title", pattern: "задачи", weak: true },
    { topic: "related", use: "verb", pattern: "(связано с|связана с|связанные задачи|связано)" },
    { topic: "duplicateOf", use: "opener", pattern: "(дубликат|дубль)" },
    { topic: "status", use: "title", pattern: "статус" },
  ],
  self: "это|эта задача|данная задача|этот pr|этот тикет|этой задачи|эту задачу|этого|задача|мы",
  auxiliaries: "сейчас|пока|теперь|ещё|еще|всё|все|также|тоже|можно|нужно|необходимо|надо|и|но",
  negations: "не|нет|без|ни|никак|ничем|ничего",
  doubts: "был|была|было|были|раньше|ранее|возможно|может|вероятно|если",
  endings: "ли",
  numbered: "тикет|тикета|ишью",
  planned: "задача|задачи|задачей|задачу|задач|задачами",
  fillers: "эпика|внешние|внутренние|технические",
  none: "нет|отсутствуют|отсутствует|ничего|никаких|не требуется",
  remarks: "см|смотри*|контекст*|независим*|параллельно|потому что|как в|не зависит",
  retractions: "не блокирует|не блокер|для контекста|для справки|необязательно|опционально",
  awaited: "согласовани*|решени*|ревью|юрист*|дизайн*|макет*|одобрени*|подтверждени*|заказчик*|релиз*",
  unblocked: "разблокировано|разблокирована|больше не заблокировано|больше не заблокирована",
};
