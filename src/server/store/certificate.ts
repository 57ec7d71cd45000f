import { reasonOf, SetupError } from "../setup-error.ts";

const UNKNOWN_ISSUER = /SELF_SIGNED_CERT|UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;

function wayOut(code: string): string | null {
  if (UNKNOWN_ISSUER.test(code))
    return "Add sslrootcert=FILE to the URL, with the certificate or its authority's";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") {
    return "Use the host name that it bears, or write uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE";
  }
  return code === "CERT_HAS_EXPIRED" ? "Renew it" : null;
}

/** Explains a certificate that pg has refused, since psql accepts the same URL. Null otherwise. */
export function certificateFault(error: unknown): SetupError | null {
  const advice = wayOut(String((error as { code?: unknown }).code));
  if (!advice) return null;
  return new SetupError(
    `The database's certificate is refused (${reasonOf(error)}): Doedle checks it even with sslmode=require. ` +
      `${advice}, or write sslmode=no-verify to encrypt without the check.`,
  );
}
