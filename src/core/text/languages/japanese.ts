import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const DONE = "(完了|マージ|クローズ|対応|実装|解決|リリース)";
const START = "(着手|完了|対応|開始|実施|作業|実装|マージ|進め|行う|行い|やる)";
const ITEMS = "(関係|タスク|条件|作業|先|チケット|イシュー|issue|issues)";

export const JAPANESE: Language = {
  phrases: {
    blockedBy: [
      verb("#N (に|には|にも|へ|への) 依存"),
      verb("#N (に|には|で|により|によって) ブロック (され|中)", { holds: "plainly" }),
      verb(`#N (の)? ${DONE}? (待ち|を待つ|を待って|を待ち)`, { holds: "loosely" }),
      verb(`#N (の)? ${DONE}? (が|を) (先に|事前に|まず)? (前提|必要|必須|ブロッカー)`),
      verb("#N (の|が)? 完了 (後|してから|次第|したら)", { schedules: true }),
      verb(
        `#N (の|が|を)? ${DONE}? (後|あと|した後|された後|してから|されてから|したら|されたら|され次第|終わってから|終わったら|終わり次第) (に|で)? (,)? ${START}`,
        { schedules: true },
      ),
      verb(
        `#N (の|が)? ${DONE}? (する|される|終わる)? まで (は)? (,)? ${START}? (できない|できません|不可|しない|保留|待機|待つ|待ち|ブロック)`,
        { holds: "loosely" },
      ),
      verb(`#N (を|が) 先に ${DONE}`),
      verb(`#N を先に (終わらせ|進め|やる|片付け)`),
      verb(`#N (が|を) ${DONE}? (しないと|されないと|終わらないと|ないと) (,)? ${START}`),
      opener(`先に #N (を|の) ${DONE}`),
      state("(ブロック中|保留中|保留)", { holds: "plainly" }),
      noun(`(依存|依存する|前提|先行|事前) ${ITEMS}?`, { weak: true }),
      noun("(ブロッカー|ブロック元|ブロック要因)", { holds: "plainly" }),
    ],
    blocks: [
      verb("#N (の前提|のブロッカー|をブロック|に必要|のために必要)"),
      verb(`#N (の前に|より先に|より前に) ${START}`),
      noun("(ブロック先|ブロック対象)"),
    ],
    parent: [noun("親 (タスク|課題|チケット|イシュー|issue)?"), verb("#N の (一部|サブタスク|子タスク)")],
    children: [
      noun("(サブタスク|子タスク|子課題|子チケット|子 issue|サブ issue)"),
      title("タスク (一覧|リスト)?", { weak: true }),
    ],
    related: [verb(`関連 ${ITEMS}?`)],
    duplicateOf: [verb("#N (と|の) 重複")],
    status: [title("(ステータス|状態)")],
  },
  self: "このタスク|本タスク|この issue|本 issue|この pr|本 pr|この作業|このチケット|これ",
  auxiliaries: "現在|まだ|は|が|も",
  doubts: "以前|かつて|もし|当初",
  endings:
    "しない|しません|いない|いません|ではな|ではありま|はない|はありま|なし|なく|不要|ていた|でした|ました|だった|かも|可能性|ですか|ますか|場合",
  none: "なし|無し|特になし|ありません|ない",
  remarks: "参照|参考|並行|同様",
  retractions: "参考|参照のみ|ブロッカーではな|任意|依存しない|依存しません",
  awaited: "レビュー|承認|確認|法務|デザイン|仕様|回答|決定|判断",
  unblocked: "ブロック解除|ブロック解除済み|ブロックは解除されました",
};
