// A page that outlasts an upgrade of its server gives way to the new one.

/** The names of the page's files change with what is in them, so the names tell. */
export async function reloadIfUpgraded() {
  /** @param {Document} page */
  const filesOf = (page) => [...page.head.querySelectorAll("[src^='assets/'], [href^='assets/']")]
    .map((element) => element.getAttribute("src") ?? element.getAttribute("href"));
  try {
    const answer = await fetch(location.pathname, { cache: "no-cache" });
    const served = filesOf(new DOMParser().parseFromString(await answer.text(), "text/html"));
    // A running page may name more than it was served with, as the projector does its style.
    const own = filesOf(document);
    if (answer.ok && served.some((file) => !own.includes(file))) location.reload();
  } catch {
    // The server has gone again, and is asked when it is back.
  }
}
