"""Changes containers at random, in every way there is, and prints nothing. The recording must keep up."""

import bisect
import heapq
import random
from collections import Counter, defaultdict, deque
from heapq import heappush as push


class Holder:
    def __init__(self):
        self.items = []


def churn(seed):
    chance = random.Random(seed)
    row, heap, queue, members = [], [], deque(maxlen=5), set()
    table, groups, counts, holder = {}, defaultdict(list), Counter(), Holder()
    state = [row, heap, queue, table, groups, counts, holder, members]
    add = row.append
    for _ in range(150):
        x, i = chance.randrange(6), chance.randrange(-3, 3)
        try:
            match chance.randrange(16):
                case 0:
                    row.append(x)
                    add([x])
                    row[-1].append(str(x))
                    row.pop()
                case 1:
                    row += [x, i]
                    row.extend(range(x))
                    row.insert(i, x)
                case 2:
                    row[i], row[x] = row[x], row[i]
                    row[i] += 1
                    row[i:x] = [x]
                case 3:
                    row.pop(i)
                    row.remove(x)
                    del row[::2]
                case 4:
                    row.sort(key=lambda item: -item)
                    bisect.insort(row, x)
                    row.reverse()
                    chance.shuffle(row)
                case 5:
                    row *= x % 3
                case 6:
                    push(heap, (x, i))
                    heapq.heappush(heap, (i, x))
                    heapq.heappop(heap)
                case 7:
                    queue.append(x)
                    queue.appendleft(i)
                    queue.rotate(i)
                    queue[i] = queue.popleft()
                    queue += [queue.pop()]
                case 8:
                    members.add(x)
                    members ^= {x + 1, x + 2}
                    members.discard(x + 3)
                    members.remove(i)
                case 9:
                    members -= {members.pop()}
                    members.update(range(x))
                case 10:
                    table[f"{x} {i}"] = table.setdefault(str(x), [])
                    table[f"{x} {i}"] += [i]
                    table.pop(str(i), None)
                    del table[f"{x} 0"]
                case 11:
                    table.popitem()
                    table |= {str(i): [x]}
                case 12:
                    groups[x].append(len(groups[i]))
                    groups[x + 1] += [x]
                    groups.pop(i)
                case 13:
                    counts[x] += 1
                    counts.update([i])
                    counts -= Counter([x + 1])
                    del counts[i + 1]
                case 14:
                    holder.items += [x]
                    holder.last = holder.items.pop(i)
                case 15:
                    setattr(holder, f"field{x}", i)
                    del holder.last
        except (LookupError, ValueError, AttributeError):
            continue
    return state
