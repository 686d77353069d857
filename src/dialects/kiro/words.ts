// Kiro writes in the user's language, and translates its own labels freely. These are sources for the `iu` flags.

export const REQUIREMENT =
  '(?:requirements?|reqs?\\.?|需求|要件|要求事項|要求|요구 ?사항|requisitos?|requerimientos?|exigences?|anforderung(?:en)?|требовани[ея])';
export const VALIDATES = '(?:validates?|verifies|covers|implements|satisfies|验证|驗證|検証(?:対象|する)?|검증|valida)';
export const PROPERTY = '(?:property|属性|屬性|性质|プロパティ|속성|propiedad|propriedade)';
export const ACCEPTANCE =
  '(?:acceptance|[验驗]收|接受标准|受け?入れ?|승인 ?기준|수용 ?기준|인수 ?(?:기준|조건)|crit[eéè]r\\p{L}+ d|akzeptanz|критерии)';
export const NUMBER = String.raw`\d{1,6}(?:\.\d{1,6}){0,4}[a-z]?`;
/** `REQ-`, `REQ-NFR-`, `FR`. It means upper case only. */
export const PREFIX = '[A-Z]{1,8}(?:[-_][A-Z]{1,12}){0,2}[-_ ]?';
