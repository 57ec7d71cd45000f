import { LANGUAGES, type Language } from "./language.ts";

/** Those of ISO 639-1, and a few more that schools teach. */
const ALL = `aa ab af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy dv dz ee el
  eo et eu fa ff fi fil fj fo fy ga gd gl gn grc gu gv ha haw he hi hr ht hu hy ia id ig is iu ja jv ka kg ki kk kl
  km kn ko ks ku kw ky la lb lg li ln lo lt lv mg mh mi mk ml mn mr ms mt my na nd nds ne nn no nv ny oc oj om or os
  pa ps qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sw ta te tg th ti tk tn to tr ts tt ty ug
  uk ur uz ve vi wa wo xh yi yo yue zh zu`;

/** The languages that a pack can be in. Those with a file come first. */
export const PACK_LANGUAGES: readonly Language[] = [
  ...new Set([...LANGUAGES, ...ALL.split(/\s+/)]),
];
