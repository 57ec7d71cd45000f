import type { Failure } from "../protocol/failure.ts";
import type { Services } from "./services.ts";

/** Whoever runs the server can do something about these. */
const FOR_THE_OPERATOR: readonly Failure["refused"][] = [
  "storage-full",
  "share-spent",
  "server-full",
  "too-many-rooms",
  "creator-key-needed",
  "not-teacher",
  "person-removed",
];

/** Every refusal that is sent passes through here, to be counted and to name whom to ask. */
export function sending({ metrics, contact }: Services, failure: Failure): Failure {
  metrics?.countRefusal(failure.refused);
  return contact && FOR_THE_OPERATOR.includes(failure.refused) ? { ...failure, contact } : failure;
}
