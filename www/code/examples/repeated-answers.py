def sums(nums, target):
    found = []
    path = []

    def pick(start, left):
        if left == 0:
            found.append(path[:])
            return
        for i in range(start, len(nums)):
            if nums[i] > left:
                break
            path.append(nums[i])
            pick(i + 1, left - nums[i])
            path.pop()

    nums.sort()
    pick(0, target)
    return found
