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
  // A dialog that has been told to close, and is still there, looks settled.
  const againIfCalledOff =
    <Args extends unknown[], Result>(navigate: (...args: Args) => Promise<Result>) =>
    (...args: Args) =>
      navigate(...args).catch((error) =>
        String(error).includes("ERR_ABORTED") ? navigate(...args) : Promise.reject(error),
      );
  page.goto = againIfCalledOff(paced(page.goto));
  page.reload = againIfCalledOff(paced(page.reload));
  page.goBack = paced(page.goBack);
}
