import type { Language } from "../words/phrase-table.ts";

const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const OF = "(de|da|do|das|dos)";
const DONE =
  "(concluído|concluída|concluídos|concluídas|fechado|fechada|finalizado|finalizada|resolvido|resolvida|pronto|pronta|feito|feita|mergeado|mergeada)";
const FINISH = "(concluir|terminar|finalizar|fechar|resolver|mergear|fazer)";
const START = "(fazer|feito|feita|iniciar|iniciado|iniciada|começar|implementar|executar|avançar|continuar|mergear)";

export const PORTUGUESE: Language = {
  phrases: [
    { topic: "blockedBy", use: "verb", pattern: `${BLOCKED} (por|pela|pelo|pelas|pelos|até)`, holds: "plainly" },
    { topic: "blockedBy", use: "state", pattern: "(em espera|em pausa)", holds: "plainly" },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: "(aguardando|aguarda|aguardar|à espera de|à espera da|à espera do|em espera até|esperando por)",
      holds: "loosely",
      takes: "clause",
    },
    { topic: "blockedBy", use: "verb", pattern: `(depende|dependem|dependente) (diretamente|também|apenas)? ${OF}` },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: "(requer|requer que|exige|precisa que|precisa de|precisa da|precisa do|necessita de)",
      weak: true,
    },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `${START} (isso|isto)? (somente|só|apenas)? (após|depois de|depois da|depois do|depois que|quando|assim que)`,
      takes: "clause",
      schedules: true,
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `não (pode|podemos|deve|dá para|é possível)? (ser)? ${START} (sem|até|antes de|antes da|antes do)`,
      takes: "clause",
      holds: "loosely",
    },
    {
      topic: "blockedBy",
      use: "verb",
      pattern: `#N (deve|devem|precisa|precisam|tem que) (estar|ser) ${DONE} (primeiro|antes)`,
    },
    { topic: "blockedBy", use: "noun", pattern: "(dependências|dependência|pré-requisitos|pré-requisito)", weak: true },
    { topic: "blockedBy", use: "noun", pattern: "(bloqueios|bloqueio)", holds: "loosely" },
    { topic: "blockedBy", use: "opener", pattern: `(após|após a|depois da) conclusão ${OF}`, schedules: true },
    { topic: "blockedBy", use: "opener", pattern: `${FINISH} #N (primeiro|antes)` },
    { topic: "blockedBy", use: "opener", pattern: `(primeiro|antes) (é preciso|é necessário|precisamos)? ${FINISH}` },
    {
      topic: "blockedBy",
      use: "opener",
      pattern: `(assim que|quando|depois que|após) #N ${DONE}? (,)? (podemos|poderemos|pode-se|dá para) ${START}`,
    },
    { topic: "blocks", use: "verb", pattern: "(bloqueia|bloqueiam|desbloqueia) (a|o|as|os)?", weak: true },
    { topic: "blocks", use: "verb", pattern: "pré-requisito (de|da|do|para)" },
    { topic: "blocks", use: "opener", pattern: "(necessário|necessária) para" },
    { topic: "blocks", use: "opener", pattern: `${START} (isso|isto)? antes ${OF}` },
    { topic: "parent", use: "verb", pattern: `(parte|subtarefa) ${OF}` },
    { topic: "parent", use: "noun", pattern: "(pai|issue pai|tarefa pai|épico)" },
    { topic: "children", use: "noun", pattern: "(subtarefas|sub-tarefas|issues filhas|tarefas filhas)" },
    { topic: "children", use: "title", pattern: "tarefas", weak: true },
    { topic: "related", use: "verb", pattern: "(relacionado|relacionada) (a|à|ao)" },
  ],
  self: "isto|isso|esta tarefa|essa tarefa|esta issue|essa issue|este issue|este pr|esse pr|esta pr|esta história|desta|deste|estamos",
  auxiliaries:
    "já|preciso|necessário|está|é|continua|fica|atualmente|agora|ainda|também|só|deve|pode|precisa|ser|um|uma|e|mas",
  negations: "não|nunca|sem|nem|nada|nenhum|nenhuma|deixou de",
  doubts: "estava|esteve|era|foi|anteriormente|poderia|talvez|possivelmente|caso|se isso|se isto|se esta|se essa",
  endings: "",
  numbered: "",
  planned: "tarefa|tarefas",
  fillers: "da|das|dos|técnicos|obrigatórias",
  none: "nenhum|nenhuma|não há|não tem|não possui|não se aplica|não|sem dependências|sem bloqueios",
  remarks: "veja|vide|independente|pois|conforme|não depende",
  retractions:
    "não bloqueia|não bloqueante|não é bloqueante|apenas contexto|apenas para contexto|apenas referência|apenas para referência",
  awaited: "revisão|aprovação|decisão|retorno|jurídic*|fornecedor|equipe|definição|liberação",
  unblocked: "não está mais bloqueado|não está mais bloqueada",
};
