// Laying a step over the page of its scene.

const OF_ATTENTION = /^(graph|complete|heatmap[s01]|keys|values|worked)$/;

/** @param {Control[]} controls @returns {Control[]} with those in menus */
const everyControl = (controls) =>
  controls.flatMap((control) => [control, ...("items" in control ? control.items : [])]);

/** A deck opens no dialogs. @param {Control[]} controls @returns {Control[]} */
const withoutDialogs = (controls) =>
  controls
    .filter((control) => control.kind !== "request" || control.request.name !== "dialog")
    .map((each) => ("items" in each ? { ...each, items: withoutDialogs(each.items) } : each));

/** @param {Page} page @param {Staging | null} staging @returns {Page} */
export function staged(page, staging) {
  if (!staging) return page;
  const figures = { ...page.figures, ...staging.figures };
  for (const [name, figure] of Object.entries(page.figures))
    figures[name] = { ...figure, controls: withoutDialogs(figure.controls) };
  const offered = (/** @type {string} */ name) =>
    name in figures || page.panels?.includes(name) || (page.source && OF_ATTENTION.test(name));
  const panels = staging.panels?.filter(offered);
  // A page that lacks them all has something else to say, such as that its model is not loaded.
  const usable = panels?.length || staging.panels?.length === 0;
  const controls = withoutDialogs(page.controls);
  return {
    ...page,
    panels: usable && panels ? panels : page.panels,
    edits: staging.edits ?? page.edits,
    controls:
      staging.controls?.flatMap(
        (label) =>
          everyControl(controls).find((control) => "label" in control && control.label === label) ??
          [],
      ) ?? controls,
    titles: staging.titles ?? page.titles,
    headings: { ...page.headings, ...staging.headings },
    figures,
    conclusion: staging.silent ? "" : page.conclusion,
  };
}
