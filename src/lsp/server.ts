import {
  CodeLensRefreshRequest,
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  FileChangeType,
  type InitializeParams,
  TextDocuments,
  type WorkspaceFolder,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { VERSION } from '../app/version.js';
import { forbidGit } from '../host/git.js';
import { absolutePath } from '../model/paths.js';
import { startRemembering } from '../model/remembered.js';
import { offerTo } from './abilities.js';
import type { Analysis } from './analysis.js';
import { offerEdits } from './answer-edits.js';
import { answerAboutIds } from './answer-ids.js';
import { offerViews } from './answer-views.js';
import { Publisher } from './diagnostics.js';
import type { Editor } from './editor.js';
import { EditorFiles } from './files.js';
import { Folders } from './folders.js';
import { type ServerOptions, withEditorOptions } from './options.js';
import { Uris } from './places.js';
import { OWN_CLIENT, VERDICT } from './protocol.js';
import { type CheckRound, Session } from './session.js';
import { Verdicts } from './verdict.js';

const NEVER_READ = /\/(?:\.git|node_modules)\//;

/** Follows one editor's files and folders, and tells it what they change. */
class Server implements Editor {
  readonly client: Editor['client'];
  readonly uris = new Uris();
  readonly folders: Folders;
  readonly session: Session;
  private readonly files = new EditorFiles();
  private readonly publisher: Publisher;
  private readonly verdicts?: Verdicts;
  private shown: readonly Analysis[] = [];

  constructor(
    readonly connection: Connection,
    readonly documents: Editor['documents'],
    options: ServerOptions,
    { capabilities, workspaceFolders, rootUri }: InitializeParams,
  ) {
    this.client = capabilities;
    this.folders = new Folders(this.files, options);
    this.folders.paths = this.pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    const optionsFor = (path: string): ServerOptions => this.folders.optionsFor(path);
    this.session = new Session(this.files, optionsFor, (outcome) => this.show(outcome));
    const versionOf = (uri: string): number | undefined => documents.get(uri)?.version;
    this.publisher = new Publisher(connection, capabilities, this.uris, versionOf, options.lang);
    if (capabilities.experimental?.[OWN_CLIENT])
      this.verdicts = new Verdicts(this.folders, (verdict) => void connection.sendNotification(VERDICT, verdict));
  }

  follow(): void {
    this.followBuffers();
    this.connection.onInitialized(() => {
      this.followDisk();
      this.followFolders();
      this.verdicts?.update();
    });
  }

  private pathsOf(folders: readonly Pick<WorkspaceFolder, 'uri'>[]): string[] {
    return folders.flatMap(({ uri }) => this.uris.pathOf(uri) ?? []);
  }

  private show(outcome: CheckRound): void {
    this.publisher.publish(outcome);
    this.folders.forget(outcome.changed);
    this.verdicts?.update(outcome);
    // A lens in one file counts the tasks of another.
    const isNew = outcome.analyses.some((analysis) => !this.shown.includes(analysis));
    this.shown = outcome.analyses;
    if (isNew && this.client.workspace?.codeLens?.refreshSupport)
      this.connection.sendRequest(CodeLensRefreshRequest.type).catch(this.warn);
  }

  private readonly warn = (error: Error): void => this.connection.console.warn(error.message);

  private followBuffers(): void {
    const { documents, files, session, uris } = this;
    const setBuffer = (uri: string, text?: string): void => {
      const path = uris.pathOf(uri);
      if (path) session.touch(path, files.setBuffer(path, text));
    };
    documents.onDidChangeContent(({ document }) => setBuffer(document.uri, document.getText()));
    documents.onDidClose(({ document }) => setBuffer(document.uri));
    documents.onDidSave(({ document }) => {
      for (const path of this.pathsOf([document])) session.touch(path, 'saved');
    });
  }

  private followDisk(): void {
    this.connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri, type } of changes.filter((change) => !NEVER_READ.test(change.uri)))
        for (const path of this.pathsOf([{ uri }]))
          this.session.touch(path, type === FileChangeType.Changed ? 'saved' : 'cameOrWent');
    });
    if (!this.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    // Everything, since tests and results count too, and a folder that goes is reported under its own name alone.
    const watchers = [{ globPattern: '**/*' }];
    this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(this.warn);
  }

  private followFolders(): void {
    this.connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
      const [added, removed] = [this.pathsOf(event.added), this.pathsOf(event.removed)];
      this.folders.paths = [...new Set([...this.folders.paths.filter((path) => !removed.includes(path)), ...added])];
      // An open file's baseline and results start from its folder.
      this.session.startAfresh();
      this.verdicts?.update();
    });
  }
}

/** Serves one editor on this process's stdin and stdout. The process ends when the editor says so or goes away. */
export function serve(flags: ServerOptions): void {
  startRemembering();
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const config = flags.config === undefined ? undefined : absolutePath(flags.cwd, flags.config);
  connection.onInitialize((params) => {
    const options = withEditorOptions({ ...flags, config }, params.initializationOptions);
    if (params.initializationOptions?.untrusted) forbidGit();
    const server = new Server(connection, documents, options, params);
    server.follow();
    for (const offer of [answerAboutIds, offerEdits, offerViews]) offer(server);
    return { capabilities: offerTo(params.capabilities), serverInfo: { name: 'tracelint', version: VERSION } };
  });
  documents.listen(connection);
  connection.listen();
}
