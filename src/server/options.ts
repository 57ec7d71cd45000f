/** The flags of `doedle serve`, which describes them. */
export interface ServerOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly keepDays: number;
  readonly homeworkDays: number;
  readonly maxRooms: number;
  /** In bytes. */
  readonly maxStorage?: number;
  readonly creatorKey?: string;
  readonly contact?: string;
  /** How many proxies stand in front. */
  readonly trustProxy: number;
  readonly metrics: boolean;
  readonly logLevel: string;
  readonly database?: string;
  readonly redis?: string;
  readonly publicAddress?: string;
}
