import type { Page } from "@playwright/test";

/**
 * A dialog that closes takes its history entry off a moment later, and would call off a navigation begun meanwhile.
 * No person is that quick, but a test is, so its navigations wait.
 */
export function paceNavigation(page: Page): void {
  const settled = () =>
    page.waitForFunction(
      () => (history.state?.dialogs ?? 0) <= document.querySelectorAll("dialog, .chat-drawer").length,
      null,
      { polling: 20 },
    );
  const paced =
    <Args extends unknown[], Result>(navigate: (...args: Args) => Promise<Result>) =>
    async (...args: Args) => {
      await settled();
      return navigate.apply(page, args);
    };
  page.goto = paced(page.goto);
  page.reload = paced(page.reload);
  page.goBack = paced(page.goBack);
}
