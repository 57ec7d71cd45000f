import type { Directory } from "../colyseus/directory.ts";
import type { HomeworkStreams } from "../homework/streams.ts";

/** All that a class reaches: its own stream and its homework's, and the room of its lesson. */
export interface School {
  readonly homework: HomeworkStreams;
  readonly directory: Directory;
}
