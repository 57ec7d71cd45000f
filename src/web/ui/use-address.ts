import { useLocation } from "preact-iso/router";

/** Changes the page's query in place. A result gets its game's id there, so that a reload keeps it. */
export function useAddress(): (changes: Record<string, string | null>) => void {
  const { route } = useLocation();
  return (changes) => {
    const { pathname, searchParams } = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value) searchParams.set(name, value);
      else searchParams.delete(name);
    }
    route(`${pathname}?${searchParams}`.replace(/\?$/, ""), true);
  };
}
