/** Prints what a check found wrong, and fails the process if there is anything. */
export function report(problems) {
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;
}
