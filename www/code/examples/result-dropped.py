def can_sum(nums, target):
    def pick(start, left):
        if left == 0:
            return True
        for i in range(start, len(nums)):
            if nums[i] <= left:
                pick(i + 1, left - nums[i])
        return False

    return pick(0, target)
