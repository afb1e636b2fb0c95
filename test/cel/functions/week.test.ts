import { expect, test } from "vitest";
import { evaluate } from "../../calendar/evaluate";

const nights = ["Fri:23:30-Mon:13:30", "Mon:23:30-Tue:13:30", "Tue:23:30-Wed:13:30"];

test("a shutdown that spares office hours in winter meets them in summer", () => {
  const clash = (zone) =>
    evaluate('week(nights).intersection(week(["Mon:08:30-Mon:18:30"]).toUtc(zone)).windows()', { nights, zone });
  expect(clash("Etc/GMT+5")).toEqual([]);
  expect(clash("America/New_York")).toEqual(["Mon:12:30-Mon:13:30"]);
});

test("finds whether some group is awake at each wake-up", () => {
  const wakes = (groups) =>
    evaluate("week(nights).ends().all(m, groups.exists(g, !week(g).coversMinute(m)))", { nights, groups });
  expect(wakes([["Mon:00:00-Tue:00:00"], ["Tue:00:00-Wed:00:00"]])).toBe(true);
  expect(wakes([["Mon:00:00-Tue:13:31"], ["Tue:00:00-Wed:00:00"]])).toBe(false);
  expect(wakes([])).toBe(false);
});

test("windows that touch do not overlap, and copies do", () => {
  expect(evaluate('windowOverlap(["Sun:20:00-Mon:00:00", "Mon:00:00-Mon:06:00"]).isEmpty()')).toBe(true);
  expect(evaluate('windowOverlap(["Sun:20:00-Mon:00:00", "sun:20:00-mon:0:00"]).hours()')).toBe(4);
});

test("an entry that cannot be read is not skipped", () => {
  const windows = Object.defineProperty([...nights], 1, {
    get() {
      throw new Error("unknown value");
    },
  });
  expect(() => evaluate("week(windows)", { windows })).toThrow("unknown value");
});

test.each([
  ["windowMinutes(text)", "expected a time window"],
  ["requireWindows([text])", "expected a time window"],
  ['requireWindows(["Mon:08:00-Mon:08:00"])', "does not end where it starts"],
  ["week([]).toUtc(text)", "expected an IANA time zone"],
  ["week([1])", "expected a string"],
  ["week([]).shift(text)", "expected a number"],
  ["week([]).shift(0.5)", "expected a whole number"],
  ["week([]).widen(-1, 0)", "not negative"],
])("%s is an error that does not quote its argument", (expression, message) => {
  const run = () => evaluate(expression, { text: "hunter2" });
  expect(run).toThrow(message);
  expect(run).not.toThrow("hunter2");
});
