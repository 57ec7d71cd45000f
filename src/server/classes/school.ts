import type { Directory } from "../colyseus/directory.ts";
import type { HomeworkStreams } from "../homework/streams.ts";

/** All that a removal needs of rooms. The operator's command runs none, and has its own way. */
export type LessonEnder = Pick<Directory, "endLesson">;

/** All that a class reaches: its own stream and its homework's, and the room of its lesson. */
export interface School<Rooms = Directory> {
  readonly homework: HomeworkStreams;
  readonly directory: Rooms;
}
