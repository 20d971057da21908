def can_reach(roads, start, goal):
    def walk(town):
        if town == goal:
            return True
        for neighbour in roads[town]:
            if walk(neighbour):
                return True
        return False

    return walk(start)
