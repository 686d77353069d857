import { type ExtensionContext, type LogOutputChannel, workspace } from 'vscode';
import { LanguageClient, type StaticFeature, TransportKind } from 'vscode-languageclient/node';
import { type EditorOptions, OWN_CLIENT, SHOW_TARGETS } from '../../../src/lsp/protocol.js';
import { chooseTarget } from './targets.js';

/** No setting names a program or a flag, so a folder's own settings can run nothing. */
function editorOptions(): EditorOptions {
  const settings = workspace.getConfiguration('tracelint');
  const language = settings.get<string>('language');
  return {
    phase: settings.get('phase'),
    lang: language === 'auto' ? undefined : language,
    baseline: settings.get('baseline'),
    results: settings.get('results'),
    allowPlugins: workspace.isTrusted,
    untrusted: !workspace.isTrusted,
  };
}

const ownClient: StaticFeature = {
  fillClientCapabilities: (capabilities) => {
    capabilities.experimental = { ...capabilities.experimental, [OWN_CLIENT]: true };
  },
  initialize: () => {},
  getState: () => ({ kind: 'static' }),
  clear: () => {},
};

/** A client of the server that the extension holds, which runs on the editor's own Node. */
export function clientOf(context: ExtensionContext, outputChannel: LogOutputChannel): LanguageClient {
  const module = context.asAbsolutePath('server/cli.js');
  const client = new LanguageClient(
    'tracelint',
    { module, args: ['lsp'], transport: TransportKind.stdio, options: { cwd: context.extensionPath } },
    {
      // A test or a source file in any language may name an ID.
      documentSelector: [{ scheme: 'file' }],
      initializationOptions: editorOptions,
      outputChannel,
      middleware: {
        executeCommand: async (command, args, next) => {
          const answer = await next(command, args);
          return command === SHOW_TARGETS && answer ? chooseTarget(answer) : answer;
        },
      },
    },
  );
  client.registerFeature(ownClient);
  return client;
}
