// How a task says that it made a file, and how it says something less.
import type { Words } from './words.js';

export const MAKING_VERBS: Words = {
  en: 'create(d), add(ed), implement(ed), write, wrote, written, build, built, define(d), update(d), extend(ed), modify, modified, edit(ed), configure(d), set up, setup, wire(d), register(ed), document(ed), develop(ed), scaffold(ed), introduce(d), enhance(d), fix(ed), integrate(d), new',
  zh: '创建, 創建, 建立, 新建, 新增, 添加, 增加, 实现, 實現, 實作, 编写, 編寫, 撰写, 撰寫, 更新, 修改, 扩展, 擴充, 定义, 定義, 补充, 補充',
  ja: '作成, 実装, 追加',
  ko: '생성, 구현, 작성, 추가, 수정',
  fr: 'créer, ajouter, implémenter, écrire, modifier, mettre à jour',
  es: 'crear, añadir, agregar, implementar, escribir, actualizar, modificar',
  pt: 'criar, adicionar, escrever, atualizar',
  de: 'erstelle(n), implementiere(n), hinzufügen',
};

/** These change a file that the planner took to be there. */
export const EDITING_VERBS: Words = {
  en: 'update(d), extend(ed), modify, modified, edit(ed), wire(d), register(ed), enhance(d), fix(ed), integrate(d), apply, refactor(ed), add to',
  zh: '更新, 修改, 扩展, 擴充',
  ko: '수정',
  fr: 'modifier, mettre à jour',
  es: 'actualizar, modificar',
  pt: 'atualizar',
};

/** After these, the file need not be there. */
export const REMOVING_VERBS: Words = {
  en: 'delete(d), remove(d), drop(ped), move(d), relocate(d), rename(d), replace(d), migrate(d), merge(d), split, consolidate(d), retire(d), archive(d), deprecate(d), clean up, revert(ed), convert(ed)',
  zh: '删除, 刪除, 移除, 删掉, 移动, 移動, 移至, 移到, 迁移, 遷移, 搬移, 重命名, 改名, 更名, 替换, 替換, 取代, 合并, 合併, 拆分, 清理, 废弃, 廢棄',
  ja: '削除, 移動, 移行, リネーム, 廃止',
  ko: '삭제, 제거, 이동',
  fr: 'supprimer, retirer, déplacer, renommer, remplacer',
  es: 'eliminar, borrar, quitar, mover, renombrar, reemplazar',
  pt: 'remover, excluir, apagar, renomear',
  de: 'lösche(n), entferne(n), verschiebe(n), umbenennen',
};

/** After these, the name is often a guess, and nothing was to be made. */
export const READING_VERBS: Words = {
  en: 'read, run, ran, rerun, re-run, execute(d), verify, verified, check(ed), confirm(ed), ensure(d), review(ed), audit(ed), inspect(ed), examine(d), study, analyze(d), analyse(d), search(ed), grep, locate(d), find, identify, investigate(d), compare(d), assert(s), expect(s), mock(s), import(s)',
  zh: '阅读, 閱讀, 读取, 讀取, 查看, 运行, 運行, 执行, 執行, 验证, 驗證, 检查, 檢查, 确认, 確認, 审查, 審查, 分析',
  ja: '実行, 検証, 確認',
  ko: '실행, 확인, 검증, 검토',
  fr: 'lire, exécuter, lancer, vérifier',
  es: 'leer, ejecutar, verificar, revisar, comprobar',
  pt: 'ler, executar, rodar',
  de: 'lesen, ausführen, prüfe(n)',
};

/** Anywhere in a task or a heading above it, these say that it may be ticked with nothing made. */
export const WAIVERS: Words = {
  en: "skipped, n/a, not applicable, not needed, not required, not necessary, not created, not implemented, no longer, no change(s), unnecessary, deferred, postponed, cancelled, canceled, superseded, obsolete, descoped, out of scope, won't do, wontfix, instead, covered by, covered in, already covered, already exists, folded into, merged into, consolidated into, moved to, implemented in, implemented as, implemented via, deviation, if needed, if necessary, if required, if applicable, if any, if present, if it exists, if exists, if not exists, if missing, as needed, where needed, or equivalent, or similar",
  zh: '跳过, 跳過, 略过, 略過, 不适用, 不適用, 不需要, 无需, 無需, 暂缓, 暫緩, 延后, 延後, 推迟, 已取消, 已废弃, 如需, 如有, 若需, 若有, 必要时, 必要時, 改为, 改為, 改用, 并入, 併入',
  ja: 'スキップ, 不要, 対象外, 見送り, 延期, 将来対応, 必要に応じて, 必要なら',
  ko: '생략, 건너뜀, 보류, 불필요, 필요시, 필요 시',
  fr: 'ignoré(e), reporté(e), non applicable, si nécessaire, si besoin',
  es: 'omitido, omitida, pospuesto, pospuesta, no aplica, si es necesario, si aplica',
};

/** These waive only as a tag, as in `(optional)`: a task may well add optional fields. */
export const WAIVING_TAGS: Words = {
  en: 'optional(ly), skip, defer, future, stretch, removed, deleted, dropped, renamed, moved, replaced, consider',
  zh: '可选, 可選, 选做, 選做, 删除, 刪除, 已删除, 已刪除, 已移除',
  ja: '任意, オプション, 削除',
  ko: '선택, 선택적, 선택사항, 삭제',
  fr: 'optionnel(le), facultatif',
  es: 'opcional',
};

export const CONDITIONS: Words = {
  en: 'if, unless, either, otherwise',
  zh: '如果, 若, 否则, 否則',
  ja: '場合',
  ko: '경우',
  fr: 'si, sinon',
};

export const ALTERNATIVES: Words = {
  en: 'or',
  zh: '或, 或者',
  ja: 'または',
  ko: '또는',
  fr: 'ou',
  es: 'o',
  de: 'oder',
};

/** What follows these is a source, an example or a thing that was not to be made. */
export const POINTERS: Words = {
  en: 'e.g., e.g, eg, i.e., example(s), such as, like, see, cf., per, from, than, against, via, using, use(s), following, follow(s), mirror(s), mirroring, matching, based on, similar to, same as, according to, refer to, reference(s), ref, pattern of, described in, defined in, specified in, documented in, not, no, without, was, formerly, previously',
  zh: '例如, 如, 比如, 参考, 參考, 参见, 參見, 参照, 參照, 见, 見, 从, 從, 依据, 依據, 根据, 根據, 按照, 基于, 基於, 使用',
  ja: '例',
  ko: '예, 참고',
  fr: 'ex., voir, depuis, selon, comme',
  es: 'ej., ver, desde, según, como',
};

/** What follows these is where the work went. */
export const PLACES: Words = { en: 'in, into, to, at', zh: '在, 于, 於, 到', fr: 'dans', es: 'en', pt: 'em' };

export const CONJUNCTIONS: Words = {
  en: 'and, then, plus',
  zh: '和, 与, 與, 及, 以及, 并, 並',
  ja: 'と',
  ko: '및',
  fr: 'et',
  es: 'y',
};

/** The labels of fields that list what was made. */
export const FILE_LABELS: Words = {
  en: 'file(s), file list, files changed, changed files, modified files, path(s), location, output(s), deliverable(s), test file(s)',
  zh: '文件, 檔案, 路径, 路徑, 产出, 產出, 产出物, 產出物, 输出, 輸出, 输出物, 輸出物, 交付物, 修改文件',
  ja: 'ファイル, 成果物',
  ko: '파일, 산출물',
  fr: 'fichier(s), livrable(s)',
  es: 'archivo(s), entregable(s)',
};

/** Before the file that took a task's work, in a remark. */
export const WENT_INTO: Words = {
  en: 'included in, implemented in, done in, covered in, merged into, inlined into, integrated into, combined into, part of, exists in, existed in, already in, lives in, moved to, handled in, inline in',
  zh: '已合并到, 已包含在, 合并到',
};
