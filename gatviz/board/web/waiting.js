// A page that waits for a job holds no numbers. The last ones stay up, dimmed, and editing goes on.

/**
 * @param {{page: Page, results: Results}} shown @param {Update} update
 * @returns {Update} what to show
 */
export function whileWaiting(shown, update) {
  const { pending, subject, controls, note, slide, defaults } = update.page;
  if (!pending || !subject || subject !== shown.page.subject) return update;
  const figures = Object.fromEntries(
    Object.entries(shown.page.figures).map(([name, figure]) => [
      name,
      { ...figure, caption: (update.page.figures[name] ?? figure).caption },
    ]),
  );
  return {
    ...update,
    page: { ...shown.page, pending, controls, note, slide, defaults, figures },
    results: { ...shown.results, sentences: {}, outputs: null, localGap: null },
  };
}
