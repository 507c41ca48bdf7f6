import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const BLOCKED = "(bloqueado|bloqueada|bloqueados|bloqueadas)";
const OF = "(de|da|do|das|dos)";
const DONE =
  "(concluído|concluída|concluídos|concluídas|fechado|fechada|finalizado|finalizada|resolvido|resolvida|pronto|pronta|feito|feita|mergeado|mergeada)";
const FINISH = "(concluir|terminar|finalizar|fechar|resolver|mergear|fazer)";
const START = "(fazer|feito|feita|iniciar|iniciado|iniciada|começar|implementar|executar|avançar|continuar|mergear)";

export const PORTUGUESE: Language = {
  phrases: {
    blockedBy: [
      verb(`${BLOCKED} (por|pela|pelo|pelas|pelos|até)`, { holds: "plainly" }),
      state("(em espera|em pausa)", { holds: "plainly" }),
      verb("(aguardando|aguarda|aguardar|à espera de|à espera da|à espera do|em espera até|esperando por)", {
        holds: "loosely",
        takes: "clause",
      }),
      verb(`(depende|dependem|dependente) (diretamente|também|apenas)? ${OF}`),
      verb("(requer|requer que|exige|precisa que|precisa de|precisa da|precisa do|necessita de)", { weak: true }),
      opener(
        `${START} (isso|isto)? (somente|só|apenas)? (após|depois de|depois da|depois do|depois que|quando|assim que)`,
        { takes: "clause", schedules: true },
      ),
      verb(`não (pode|podemos|deve|dá para|é possível)? (ser)? ${START} (sem|até|antes de|antes da|antes do)`, {
        takes: "clause",
        holds: "loosely",
      }),
      verb(`#N (deve|devem|precisa|precisam|tem que) (estar|ser) ${DONE} (primeiro|antes)`),
      noun("(dependências|dependência|pré-requisitos|pré-requisito)", { weak: true }),
      noun("(bloqueios|bloqueio)", { holds: "loosely" }),
      opener(`(após|após a|depois da) conclusão ${OF}`, { schedules: true }),
      opener(`${FINISH} #N (primeiro|antes)`),
      opener(`(primeiro|antes) (é preciso|é necessário|precisamos)? ${FINISH}`),
      opener(`(assim que|quando|depois que|após) #N ${DONE}? (,)? (podemos|poderemos|pode-se|dá para) ${START}`),
    ],
    blocks: [
      verb("(bloqueia|bloqueiam|desbloqueia) (a|o|as|os)?", { weak: true }),
      verb("pré-requisito (de|da|do|para)"),
      opener("(necessário|necessária) para"),
      opener(`${START} (isso|isto)? antes ${OF}`),
    ],
    parent: [verb(`(parte|subtarefa) ${OF}`), noun("(pai|issue pai|tarefa pai|épico)")],
    children: [noun("(subtarefas|sub-tarefas|issues filhas|tarefas filhas)"), title("tarefas", { weak: true })],
    related: [verb("(relacionado|relacionada) (a|à|ao)")],
  },
  self: "isto|isso|esta tarefa|essa tarefa|esta issue|essa issue|este issue|este pr|esse pr|esta pr|esta história|desta|deste|estamos",
  auxiliaries:
    "já|preciso|necessário|está|é|continua|fica|atualmente|agora|ainda|também|só|deve|pode|precisa|ser|um|uma|e|mas",
  negations: "não|nunca|sem|nem|nada|nenhum|nenhuma|deixou de",
  doubts: "estava|esteve|era|foi|anteriormente|poderia|talvez|possivelmente|caso|se isso|se isto|se esta|se essa",
  planned: "tarefa|tarefas",
  fillers: "da|das|dos|técnicos|obrigatórias",
  none: "nenhum|nenhuma|não há|não tem|não possui|não se aplica|não|sem dependências|sem bloqueios",
  remarks: "veja|vide|independente|pois|conforme|não depende",
  retractions:
    "não bloqueia|não bloqueante|não é bloqueante|apenas contexto|apenas para contexto|apenas referência|apenas para referência",
  awaited: "revisão|aprovação|decisão|retorno|jurídic*|fornecedor|equipe|definição|liberação",
  unblocked: "não está mais bloqueado|não está mais bloqueada",
};
