import { type PagePlace, visit } from './address.js';
import { Choice } from './choice.js';
import { data } from './data.js';
import { el } from './dom.js';
import { FeaturesView } from './features-view.js';
import { findingsTab } from './findings-view.js';
import { matrixTab } from './matrix-view.js';
import { totalCards } from './standing.js';
import { type Screen, Tabs } from './tabs.js';
import { words } from './words.js';
import { placeOf, type ShownWorkspace } from './workspace.js';

/** All workspaces together. Choosing an item opens its own workspace. `left` is the one that was open before. */
export function overviewScreen(
  workspaces: readonly ShownWorkspace[],
  view: string | undefined,
  left: ShownWorkspace | undefined,
  go: (place: PagePlace) => void,
): Screen {
  const choice: Choice = new Choice(undefined, {
    onChange: () => choice.entry && go(placeOf(choice.entry.workspace, tabs.name, choice.entry)),
  });
  const features = new FeaturesView(workspaces, ({ name }) => go({ workspace: name }));
  const featuresTab = { name: 'features', label: words.views.features, draw: () => features };
  const tabs: Tabs = new Tabs(
    [featuresTab, matrixTab(workspaces, choice), findingsTab(workspaces, choice)],
    [view, 'features'],
    () => visit({ view: tabs.name }),
  );
  return {
    element: el('div', 'screen', totalCards(data.totals, workspaces), tabs.element),
    enter(takesFocus) {
      if (takesFocus) ((tabs.view === features && features.linkTo(left)) || tabs.handle).focus();
    },
  };
}
