# input: s = "101023"
class Solution:
    def restoreIpAddresses(self, s: str) -> List[str]:
        def search(rest, parts):
            if len(parts) == 4:
                return [] if rest else [".".join(parts)]
            addresses = []
            for size in (1, 2, 3):
                part = rest[:size]
                if len(part) < size or int(part) > 255 or (size > 1 and part[0] == "0"):
                    continue
                addresses.extend(search(rest[size:], parts + [part]))
            return addresses

        return search(s, [])
