// input: tickets = [["JFK","KUL"],["JFK","NRT"],["NRT","JFK"]]
var findItinerary = function (tickets) {
  const flights = {};
  for (const [from, to] of tickets) (flights[from] ??= []).push(to);
  Object.values(flights).forEach((cities) => cities.sort());
  const route = ["JFK"];
  function fly() {
    if (route.length === tickets.length + 1) return true;
    const onward = flights[route.at(-1)] ?? [];
    for (let i = 0; i < onward.length; i++) {
      const city = onward.shift();
      route.push(city);
      if (fly()) return true;
      route.pop();
      onward.push(city);
    }
    return false;
  }
  fly();
  return route;
};
