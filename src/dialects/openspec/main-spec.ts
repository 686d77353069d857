import type { Document } from '../../model/document.js';
import type { SpecFile } from '../../model/requirements.js';
import type { Span } from '../../model/span.js';
import { anchorOf } from '../shared/anchor.js';
import { hasContent, labelOf, namesScenario, type Part, partsOf, sectionOf } from './headings.js';
import { fieldIn, linesIn, spanOf } from './lines.js';
import {
  carriedFrom,
  hasNamedScenario,
  linesOfRun,
  looseHeading,
  proseOf,
  requirementOf,
  runFrom,
} from './requirement.js';

export interface MainSpec extends SpecFile {
  hasRequirementsSection: boolean;
}

const headingSpan = ({ line }: Part): Span => spanOf(fieldIn(line));

/** The heading with that title, one at level 2 first, and the parts under it. */
function sectionNamed(parts: readonly Part[], title: string, chinese: string): Part[] {
  const named = parts.filter(
    ({ words, inChinese }) => words.toLowerCase() === title || (inChinese && words === chinese),
  );
  const head = named.find(({ depth }) => depth === 2) ?? named[0];
  return head ? runFrom(parts, parts.indexOf(head), ({ depth, isStrict }) => isStrict && depth <= head.depth) : [];
}

/** A heading with no label is a requirement when it reads as one. Otherwise it only groups them. */
function readsAsRequirement(run: readonly Part[], fileHasLabels: boolean): boolean {
  const head = run[0] as Part;
  if (namesScenario(head.words)) return false;
  if (run[1] && labelOf(run[1])) return false;
  return hasNamedScenario(run) || /\b(?:SHALL|MUST)\b/.test(proseOf(head)) || (!fileHasLabels && run.length > 1);
}

export function readMainSpec(document: Document, capability: string): MainSpec {
  const parts = partsOf(linesIn(document));
  const purpose = sectionNamed(parts, 'purpose', '目的');
  const [section, ...held] = sectionNamed(parts, 'requirements', '需求');
  const inSection = new Set(held);
  const fileHasLabels = parts.some((part) => labelOf(part));
  const spec: MainSpec = {
    capability,
    isDelta: false,
    anchor: anchorOf(document),
    requirements: [],
    removals: [],
    renames: [],
    operationHeadings: [],
    looseLines: [],
    purpose: purpose[0] && { span: headingSpan(purpose[0]), isEmpty: !hasContent(linesOfRun(purpose).slice(1)) },
    hasRequirementsSection: section !== undefined,
  };

  let around: Part | undefined;
  let takenUntil = 0;
  parts.forEach((part, index) => {
    if (index < takenUntil) return;
    const label = labelOf(part);
    if (label?.operation || sectionOf(part)?.isUsual) spec.operationHeadings.push(headingSpan(part));
    if (part.depth <= 2) around = part;
    // Outside the section, only the usual heading is surely meant as a requirement.
    const isInPlace = inSection.has(part) || (section !== undefined && held.length === 0);
    if (label?.operation || !(label?.isUsual || isInPlace)) return;
    if (!label && !(inSection.has(part) && part.depth === (section?.depth ?? 0) + 1)) return;

    const depth = Math.min(part.depth, 3);
    const isSibling = (next: Part): boolean => next.depth <= Math.max(part.depth, 3) && labelOf(next) !== undefined;
    const run = runFrom(parts, index, (next) => next.depth <= depth || isSibling(next));
    if (!label && !readsAsRequirement(run, fileHasLabels)) return;
    takenUntil = index + run.length;
    const requirement = requirementOf(run, label, true);
    const after = parts[takenUntil];
    if (after && namesScenario(after.words)) requirement.nearScenario ??= headingSpan(after);
    if (!label?.isUsual) {
      spec.looseLines.push({ ...looseHeading(part, requirement.title.text, label), isRefused: held.length === 0 });
    } else {
      requirement.carried = carriedFrom(parts, index);
      // With no section at all, or under a delta heading, that is the one fault.
      const isStray =
        section && (section.depth !== 2 || !inSection.has(part)) && !(around && sectionOf(around)?.isUsual);
      if (isStray) requirement.strayUnder = around ? headingSpan(around) : spec.anchor;
    }
    if (requirement.title.text) spec.requirements.push(requirement);
  });
  return spec;
}
