import { defineRule } from '../../src/model/rule.js';
import { filledPart, formsOf } from './forms.js';

// An instruction made of these words alone says that something should be better, and not what to do.
const VAGUE_CHINESE =
  /请|麻烦|需要|建议|进一步|适当|酌情|尽快|再|一下|下|优化|改进|改善|完善|提升|提高|修复|修改|调整|处理|重构|检查|解决|代码|逻辑|性能|质量|实现|问题|相关|这[个里]?|此处?|该|和|并|的/g;
const VAGUE_ENGLISH =
  /\b(?:please|kindly|just|needs?|should|to|be|make|improved?|optimi[sz]ed?|fix(?:ed)?|refactor|clean|up|enhance|polish|handle|address|check|review|rework|better|properly|accordingly|it|this|that|the|and|code|logic|quality|performance|implementation|issues?|problems?|bug)\b/gi;

export default defineRule({
  name: 'handoff/vague-fix',
  summary: { en: 'A fix instruction names no action', zh: '修复指令没有给出具体动作' },
  severity: 'warning',
  messages: {
    vague: {
      en: ['the fix instruction of {name} names no action', 'say what to change, where, and to what'],
      zh: ['{name} 的修复指令没有给出具体动作', '写明改什么、改哪里、改成什么'],
    },
  },
  *check(graph) {
    for (const { form, name, context } of formsOf(graph)) {
      const body = filledPart(form, 'fix')?.body;
      if (body && !/[\p{L}\p{N}]/u.test(body.text.replace(VAGUE_CHINESE, '').replace(VAGUE_ENGLISH, ''))) {
        yield { message: 'vague', span: body, id: context.handoff.task?.id, identity: name, data: { name } };
      }
    }
  },
});
