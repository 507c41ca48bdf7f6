import { type Language, noun, opener, state, title, verb } from "../words/phrase-table.ts";

const BLOCK = "(阻塞|阻挡|阻擋|卡住|阻碍|阻礙|block)";
const DONE = "(完成|合并|合併|合入|关闭|關閉|解决|解決|上线|上線)";
const ITEMS = "(任务|任務|项|項|关系|關係|条件|條件|项目|項目|工作|issue|issues)";

/** Simplified and traditional characters. */
export const CHINESE: Language = {
  phrases: {
    blockedBy: [
      verb(`(被|受|由) #N (所)? ${BLOCK}`, { holds: "plainly" }),
      verb("(阻塞于|阻塞於|受阻于|受阻於|被阻塞于|被阻塞於|阻塞在|卡在)", { holds: "plainly" }),
      state("(被阻塞|已阻塞|阻塞中|受阻|已暂停|已暫停|搁置|擱置|暂缓|暫緩)", { holds: "plainly" }),
      state("(状态|狀態) : 阻塞", { holds: "plainly" }),
      verb("(等待|需等|要等)", { holds: "loosely" }),
      opener(`(等|待) #N ${DONE}`),
      verb("(依赖|依賴|相依) (于|於)?"),
      verb("(取决于|取決於|需要)", { weak: true }),
      verb(`(需要|需|必须|必須|请|請|要)? 先 ${DONE}`),
      verb(`#N ${DONE} (之|以)? (后|後) (,)? (再|才|方可|开始|開始|进行|進行|处理|處理)`, { schedules: true }),
      verb("#N (之后|之後) (再|才|开始|開始|进行|進行|处理|處理|做)", { schedules: true }),
      verb(`#N (需要|需|必须|必須|应|應)? 先 ${DONE}`),
      noun(`(依赖|依賴|相依性|相依|前置|前置依赖|前置依賴|前提|先决|先決) ${ITEMS}?`, { weak: true }),
      noun("(阻塞项|阻塞項|阻塞因素|阻塞原因|阻碍因素)", { holds: "plainly" }),
      verb(`#N ${DONE}? (之前|以前|前) (,)? (无法|無法|不能|不可|不要|暂不|暫不)`),
      opener(`先 (做|处理|處理|实现|實現)`, { weak: true }),
    ],
    blocks: [
      verb("(阻塞|阻挡|阻擋|解锁|解鎖) (了|着|著)?", { weak: true }),
      verb("被 #N (所)? (依赖|依賴)"),
      noun("(被依赖|被依賴)"),
      verb("(是|作为|作為) #N 的 (前置|前提|先决|先決)"),
      verb(`#N (之前|前) ${DONE}`),
    ],
    parent: [noun("(父|上级|上級|所属|所屬) (任务|任務|议题|議題|issue|epic)"), verb("#N 的 (子任务|子任務|一部分)")],
    children: [
      noun("子 (任务|任務|议题|議題|issue|issues) (列表|清单|清單)?"),
      title("(任务|任務) (列表|清单|清單)?", { weak: true }),
    ],
    related: [verb(`(相关|相關|关联|關聯) ${ITEMS}?`)],
    duplicateOf: [verb("(与|與|和) #N (重复|重複)")],
    status: [title("(状态|狀態)")],
  },
  self: "本任务|本任務|此任务|此任務|该任务|該任務|这个任务|這個任務|当前任务|本 issue|此 issue|本 pr|此 pr|本议题|本議題|本功能|此功能|本需求|这|這",
  auxiliaries:
    "目前|当前|當前|现在|現在|暂时|暫時|仍然|仍|还|還|也|正在|正|已|强|強|直接|需要|需|必须|必須|应|應|请|請|在|等|待|并|並|且|但",
  negations: "不|无|無|没|沒|未|非",
  doubts: "曾|此前|以前|原本|原先|可能|或许|或許|也许|也許|如果|若|是否|可选|可選",
  endings: "吗|嗎",
  none: "无|無|暂无|暫無|没有|沒有|否",
  remarks: "见|見|参考|參考|背景|并行|並行|独立|獨立|类似|類似|不依赖|不依賴",
  retractions: "仅供参考|僅供參考|不阻塞|非阻塞|可选|可選",
  awaited: "审核|審核|审批|審批|评审|評審|法务|法務|设计|設計|决定|決定|确认|確認|上游",
  unblocked: "已解除阻塞|解除阻塞|阻塞已解除|不再阻塞|不再被阻塞",
};
