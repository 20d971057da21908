def permute(nums):
    found = []
    path = []
    used = [False] * len(nums)

    def arrange():
        if len(path) == len(nums):
            found.append(path[:])
            return
        for i in range(len(nums)):
            if used[i]:
                continue
            used[i] = True
            path.append(nums[i])
            arrange()
            path.pop()

    arrange()
    return found
