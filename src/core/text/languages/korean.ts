import { type Language, noun, state, title, verb } from "../words/phrase-table.ts";

const DONE = "(완료|머지|병합|해결|종료|배포)";
const START = "(진행|시작|작업|착수|머지|병합|구현|처리)";
const ITEMS = "(작업|이슈|조건|관계|사항|태스크)";
const NOUN = "(이슈|작업|pr)?";

export const KOREAN: Language = {
  phrases: {
    blockedBy: [
      verb(`#N ${NOUN} (에|에는|에도)? (의존|종속)`),
      verb(`#N ${NOUN} (에 의해|에|로 인해|으로 인해|로|으로|때문에) (차단|블록|블로킹|막혀|막힘|보류)`, {
        holds: "plainly",
      }),
      verb(`#N ${NOUN} ${DONE}? (을|를)? (대기|기다리)`, { holds: "loosely" }),
      verb(`#N ${NOUN} (이|가)? 완료 (된|되고|한)? (후|이후|뒤)`, { schedules: true }),
      verb(
        `#N ${NOUN} (이|가)? ${DONE}? (된|한|끝난)? (후|이후|뒤|다음|되면|되어야|돼야|끝나면|끝나야) (에)? ${START}`,
        { schedules: true },
      ),
      verb(
        `#N ${NOUN} (이|가|을|를)? (선행|먼저 완료|먼저 머지|먼저 병합|먼저 해결|먼저 진행|먼저 처리|먼저 필요|필요|완료 필요|완료가 필요|완료되어야|완료돼야|머지되어야)`,
      ),
      state("(차단됨|블록됨|보류|보류 중|보류됨)", { holds: "plainly" }),
      noun(`(선행|의존|의존성|종속성|사전|전제|선결) ${ITEMS}?`, { weak: true }),
      noun("(블로커|차단 요인|차단 요소)", { holds: "plainly" }),
      verb(
        `#N ${NOUN} (이|가)? ${DONE}? (될 때까지|끝날 때까지|전까지|되기 전까지|전에는) ${START}? (대기|보류|불가|기다)`,
      ),
    ],
    blocks: [verb(`#N ${NOUN} (의 선행|의 전제|을 차단|를 차단|을 블록|를 블록|을 막고|를 막고|에 필요|보다 먼저)`)],
    parent: [noun("(상위|부모) (이슈|작업|태스크)"), verb("#N 의 (하위|일부)")],
    children: [noun("(하위|자식|서브) (이슈|작업|태스크)"), title("작업 목록", { weak: true })],
    related: [verb(`(관련|연관) ${ITEMS}?`)],
    duplicateOf: [verb("#N (와|과) 중복")],
    status: [title("상태")],
  },
  self: "이 작업|이 이슈|본 작업|본 이슈|이 pr|이번 작업|해당 작업",
  auxiliaries: "현재|아직|은|는|이|가",
  doubts: "이전에|예전에|만약|원래",
  endings: "않|없|아니|아닙|아님|불필요|했|었|였|수도|나요|까요|는지",
  none: "없음|없습니다|없다|해당 없음",
  remarks: "참고|참조|배경|병렬|무관",
  retractions: "참고용|참고만|블로커 아님|선택 사항|의존하지 않",
  awaited: "검토|승인|리뷰|법무|디자인|결정|확인|답변",
  unblocked: "차단 해제|차단 해제됨|블록 해제|보류 해제",
};
