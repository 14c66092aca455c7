// The links to the game name its file, as some hosts refuse a folder's address. But a server that shortens addresses
// may lose the query of `index.html?...`. Such a server has shortened this page's too, and it does answer a folder.
// This is no module, so that it need not wait for any imports.

if (!location.pathname.endsWith(".html")) {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('a[href^="index.html"]'));
  for (const link of links) link.href = `./${link.search}`;
}
