import { type PagePlace, readAddress, visit } from './address.js';
import { showEverything } from './batches.js';
import { data } from './data.js';
import { el, fill } from './dom.js';
import { overviewScreen } from './overview-screen.js';
import type { Screen } from './tabs.js';
import { themeSwitch } from './theme.js';
import { words } from './words.js';
import { itemAt, linkWorkspaces, type ShownWorkspace } from './workspace.js';
import { WorkspaceScreen } from './workspace-screen.js';

const workspaces = linkWorkspaces(data.workspaces).sort((a, b) => a.order - b.order);
/** With one workspace, its own screen opens with all that an overview would say. */
const sole = workspaces.length === 1 ? workspaces[0] : undefined;
let screen: Screen | undefined;
let current: ShownWorkspace | undefined;

function go(place: PagePlace): void {
  visit(place);
  followAddress();
}

function followAddress(): void {
  const address = readAddress();
  const named = address.workspace ? workspaces.find(({ name }) => name === address.workspace) : sole;
  const entry = named && itemAt(named, address);
  const notice =
    address.workspace && !named
      ? words.workspaceGone(address.workspace)
      : address.item && !entry && words.itemGone(address.item);
  const [last, left] = [screen, current];
  current = named ?? sole;
  screen = current
    ? new WorkspaceScreen(current, entry, address.view, sole ? undefined : () => go({}))
    : overviewScreen(workspaces, address.view, left, go);
  const main = document.querySelector('main') as HTMLElement;
  fill(main, notice && el('p', { class: 'card notice warn', role: 'alert' }, notice), screen.element);
  if (current !== left || notice) scrollTo(0, 0);
  screen.enter(last !== undefined && !notice);
}

document.querySelector('header')?.append(themeSwitch());
// Each screen scrolls to what its address names.
history.scrollRestoration = 'manual';
followAddress();

addEventListener('hashchange', followAddress);
addEventListener('beforeprint', showEverything);
addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'search';
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Escape') screen?.escape?.();
  if (event.key === '/') {
    event.preventDefault();
    document.querySelector<HTMLElement>('[role="tabpanel"]:not([hidden]) [type="search"]')?.focus();
  }
});
