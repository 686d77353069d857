import {
  type ClientCapabilities,
  type Connection,
  type Diagnostic,
  DiagnosticSeverity,
  MessageType,
  Range,
} from 'vscode-languageserver';
import { CONFIG_NAMES } from '../config/find.js';
import { append } from '../model/collections.js';
import { complaintOf } from '../model/errors.js';
import type { Language } from '../model/language.js';
import { LIMITS } from '../model/limits.js';
import { absolutePath, baseName } from '../model/paths.js';
import type { Finding, Severity } from '../model/result.js';
import { rangeOfPlace, type Uris } from './places.js';
import { OWN_CLIENT } from './protocol.js';
import type { CheckRound } from './session.js';

const SOURCE = 'tracelint';
const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

export function diagnosticOf(finding: Finding, cwd: string, uris: Uris): Diagnostic {
  const related = finding.related.map((place) => ({
    location: { uri: uris.of(absolutePath(cwd, place.file)), range: rangeOfPlace(place) },
    message: place.message,
  }));
  return {
    range: rangeOfPlace(finding),
    severity: SEVERITIES[finding.severity],
    code: finding.rule,
    source: SOURCE,
    message: `${finding.message}\n${finding.help}`,
    ...(related.length > 0 && { relatedInformation: related }),
  };
}

/** On its own line in a configuration file; at the top of any other. */
function failureOf(path: string, message: string): Diagnostic {
  const written = CONFIG_NAMES.includes(baseName(path)) ? /\.(?:ya?ml|json):(\d+)/.exec(message)?.[1] : undefined;
  const line = Number(written ?? 1) - 1;
  return { range: Range.create(line, 0, line + 1, 0), severity: DiagnosticSeverity.Error, source: SOURCE, message };
}

/** Sends each file's diagnostics when they change, and clears those that have gone. */
export class Publisher {
  private sent = new Map<string, string>();
  private failing = false;
  private readonly told = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly client: ClientCapabilities,
    private readonly uris: Uris,
    private readonly versionOf: (uri: string) => number | undefined,
    private readonly lang?: Language,
  ) {}

  publish(outcome: CheckRound): void {
    const byFile = this.diagnosticsOf(outcome);
    const now = new Map<string, string>();
    const edited = [...outcome.changed.keys()].filter((path) =>
      outcome.analyses.some(({ graph }) => graph.files.has(path)),
    );
    const always = new Set(edited);
    // The edited file comes last, so that its diagnostics mark the end of a round.
    const others = [...new Set([...this.sent.keys(), ...byFile.keys()])].filter((path) => !always.has(path));
    for (const path of [...others, ...edited]) {
      const diagnostics = byFile.get(path) ?? [];
      const text = JSON.stringify(diagnostics);
      if (diagnostics.length > 0) now.set(path, text);
      if (text === this.sent.get(path) && !always.has(path)) continue;
      const uri = this.uris.of(path);
      void this.connection.sendDiagnostics({ uri, version: this.versionOf(uri), diagnostics });
    }
    this.sent = now;
    this.announce(outcome);
  }

  private diagnosticsOf({ analyses, failures }: CheckRound): Map<string, Diagnostic[]> {
    const byFile = new Map<string, Diagnostic[]>();
    const showsRelated = this.client.textDocument?.publishDiagnostics?.relatedInformation;
    for (const { project, findings } of analyses) {
      // Errors first, so that a file past the limit loses none of them to warnings.
      for (const finding of findings.toSorted((a, b) => SEVERITIES[a.severity] - SEVERITIES[b.severity])) {
        const path = absolutePath(project.cwd, finding.file);
        if ((byFile.get(path)?.length ?? 0) >= LIMITS.findingsPrinted) continue;
        const related = showsRelated ? finding.related : [];
        append(byFile, path, diagnosticOf({ ...finding, related }, project.cwd, this.uris));
      }
    }
    for (const [path, error] of failures) append(byFile, path, failureOf(path, complaintOf(error, this.lang)));
    return byFile;
  }

  /** Once, and not for each keystroke in a broken configuration. */
  private announce({ analyses, failures }: CheckRound): void {
    const show = (type: MessageType, words: string): void =>
      void this.connection.sendNotification('window/showMessage', { type, message: `tracelint: ${words}` });
    const [error] = failures.values();
    if (error && !this.failing) show(MessageType.Error, complaintOf(error, this.lang));
    this.failing = error !== undefined;
    // An own client has them beside the verdict.
    for (const lack of this.client.experimental?.[OWN_CLIENT] ? [] : analyses.flatMap(({ whole }) => whole.lacks)) {
      if (!this.told.has(lack)) show(MessageType.Warning, lack);
      this.told.add(lack);
    }
  }
}
