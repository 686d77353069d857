import { specFiles } from '../../src/dialects/openspec/facts.js';
import { defineRule } from '../../src/model/rule.js';
import { requirementsInForce } from './in-force.js';

const ENGLISH = /(?<![A-Za-z])(?:SHALL|MUST)(?![A-Za-z])/;
// 应 alone binds too, but not in words such as 响应 (response) and 应用 (application).
const CHINESE =
  /必[须須需]|[须須](?!知)|不得|禁止|严禁|嚴禁|不可(?![用见見变變])|不能|不允[许許]|只能|[应應][当當该該]|(?<![响響对對相适適反供回效感答呼])[应應](?![用答对對急])/;
const JAPANESE =
  /なければな|なくてはな|[てで]はな[らり]|[てで]はいけ|ものと[すし]|べき|必須|必要があ|こと(?:。|$|と[すし])/m;
const KOREAN = /야 (?:한다|합니다|함)|서는 안/;
// The forms that RFC 2119's translations use, in capitals as there.
const EUROPEAN =
  /(?<!\p{L})(?:DEBE(?:N|RÁN?)?|DEVE(?:M|RÁ|RÃO)?|DOI(?:T|VENT)|MUSS|MÜSSEN|DARF|ДОЛЖ(?:ЕН|Н[АОЫ]))(?!\p{L})/u;
/** In small letters, or a weaker keyword that its writer chose. */
const MEANT_AS_KEYWORD = /\b(?:[Ss]hall|[Mm]ust|SHOULD|MAY|RECOMMENDED|OPTIONAL|REQUIRED)\b/;
/** Latin letters that English lacks. Such a language may bind with a word or an ending that is not listed. */
const NOT_ENGLISH = /[à-öø-ž]/;
const KEYWORDS = [ENGLISH, CHINESE, JAPANESE, KOREAN, EUROPEAN];

export default defineRule({
  name: 'spec/keyword',
  summary: { en: 'A requirement has no SHALL or MUST', zh: '需求中没有 SHALL、MUST 或「必须」' },
  severity: 'warning',
  needs: specFiles,
  messages: {
    absent: {
      en: [
        'requirement "{id}" has no SHALL or MUST',
        'say what is binding, with SHALL or MUST in capitals, under the heading',
      ],
      zh: ['需求「{id}」中没有 SHALL、MUST 或「必须」', '请在标题下的正文中用 SHALL、MUST、「必须」或「应当」写明约束'],
    },
  },
  *check(graph) {
    for (const { title, statement, unlabelled } of requirementsInForce(graph)) {
      if (!statement || unlabelled || KEYWORDS.some((keyword) => keyword.test(statement))) continue;
      const severity = MEANT_AS_KEYWORD.test(statement) || NOT_ENGLISH.test(statement) ? 'note' : undefined;
      yield { message: 'absent', span: title, severity, id: title.text, habit: '', isProjectHabit: true };
    }
  },
});
