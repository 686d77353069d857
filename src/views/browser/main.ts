import type { PageWorkspace } from '../page-data.js';
import { type Address, readAddress } from './address.js';
import { data } from './data.js';
import { button, el, fill } from './dom.js';
import { words } from './words.js';
import { workspaceList } from './workspace-list.js';
import { WorkspacePage } from './workspace-page.js';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

const workspaces = data.workspaces.toSorted(
  ({ summary: a }, { summary: b }) => b.errors - a.errors || b.warnings - a.warnings,
);
const slot = el('div');
let current = workspaces[0] as PageWorkspace;
let page: WorkspacePage;

function open(workspace: PageWorkspace, address: Address = {}): void {
  current = workspace;
  page = new WorkspacePage(workspace, address, slot);
  list.update();
}

function followAddress(): void {
  const address = readAddress();
  open(workspaces.find(({ root }) => root === address.workspace) ?? current, address);
}

const list = workspaceList(workspaces, () => current, open);
const theme = button({ class: 'icon theme', 'aria-label': words.theme, title: words.theme }, switchTheme);
document.querySelector('header')?.append(theme);
fill(document.querySelector('main') as HTMLElement, workspaces.length > 1 && list.element, slot);
followAddress();

addEventListener('hashchange', followAddress);
addEventListener('keydown', (event) => {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'search';
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === 'Escape') page.back();
  if (event.key === '/') {
    event.preventDefault();
    page.search();
  }
});
