import { serve } from "./server.ts";

/** One server for all the tests. */
export default async function setup(): Promise<() => void> {
  const server = await serve();
  process.env.PARAPET_ADDRESS = server.address;
  return server.stop;
}
