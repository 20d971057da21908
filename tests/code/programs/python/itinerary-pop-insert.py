# input: tickets = [["JFK","KUL"],["JFK","NRT"],["NRT","JFK"]]
class Solution:
    def findItinerary(self, tickets: List[List[str]]) -> List[str]:
        flights = collections.defaultdict(list)
        for origin, destination in sorted(tickets):
            flights[origin].append(destination)
        route = ["JFK"]

        def fly(city):
            if len(route) == len(tickets) + 1:
                return True
            for i in range(len(flights[city])):
                destination = flights[city].pop(i)
                route.append(destination)
                if fly(destination):
                    return True
                route.pop()
                flights[city].insert(i, destination)
            return False

        fly("JFK")
        return route
