// Each room has the whole page at an address of its own.

/** @param {string | null} code as it was typed, or null for the main room @returns {URL} */
export function roomUrl(code) {
  const main = new URL(location.pathname.replace(/(r\/[^/]+\/)?(index\.html|workshop\/)?$/, ""), location.href);
  if (code === null) return main;
  // What can be no code still goes to the server, which says kindly that there is no such room.
  const plain = code.normalize("NFKC").toUpperCase().replace(/.*\/R\//, "").replace(/[^A-Z0-9]/g, "");
  return new URL(`r/${plain.slice(0, 10) || "0"}/`, main);
}

/** @returns {string | undefined} the code of the room whose page this is */
export const roomOfPage = () => location.pathname.match(/\/r\/([^/]+)\/[^/]*$/)?.[1];
