import { DEFAULT_TEXT } from "../../../../engine/tokens/default-text.ts";

// Made-up texts for the task `text`. A record is a room, a ward, an age and a blood group, and
// with its line end fills the default training length.
export default {
  prose: DEFAULT_TEXT,
  code: `def total(values):
    result = 0
    for value in values:
        result = result + value
    return result

def product(values):
    result = 1
    for value in values:
        result = result * value
    return result

def count(values):
    result = 0
    for value in values:
        result = result + 1
    return result

def largest(values):
    result = 0
    for value in values:
        if value > result:
            result = value
    return result

def squares(values):
    result = []
    for value in values:
        result.append(value * value)
    return result

def evens(values):
    result = []
    for value in values:
        if value % 2 == 0:
            result.append(value)
    return result

def doubles(values):
    result = []
    for value in values:
        result.append(value * 2)
    return result

def negatives(values):
    result = 0
    for value in values:
        if value < 0:
            result = result + 1
    return result

def reverse(values):
    result = []
    for value in values:
        result = [value] + result
    return result

def unique(values):
    result = []
    for value in values:
        if value not in result:
            result.append(value)
    return result

def energy(values):
    result = 0
    for value in values:
        result = result + value * value
    return result

def positives(values):
    result = []
    for value in values:
        if value > 0:
            result.append(value)
    return result

def zeros(values):
    result = 0
    for value in values:
        if value == 0:
            result = result + 1
    return result

def successors(values):
    result = []
    for value in values:
        result.append(value + 1)
    return result
`,
  records:
    `1237 EARS 26 B+|2607 LUNG 78 O-|3907 SKIN 30 B+|4955 LUNG 73 O+|1812 LUNG 52 O+|2705 EYES 58 A+
3126 EARS 19 B+|4532 EYES 85 A-|1607 EARS 47 B+|2793 SKIN 76 B+|3526 EARS 30 A-|4223 BONE 82 B+
1410 BONE 81 O-|2703 EYES 79 A-|3524 SKIN 64 O-|4188 LUNG 83 A+|1633 LUNG 65 B+|2580 EYES 57 O-
3762 SKIN 39 O+|4112 SKIN 87 O+|1514 EARS 62 O-|2570 BONE 88 O+|3492 EARS 34 O+|4536 EYES 79 B+
1616 LUNG 80 B-|2454 EYES 86 O-|3569 EARS 21 A+|4663 EARS 41 A-|1133 EYES 28 A-|2114 BONE 49 B+
3916 EARS 41 B-|4171 SKIN 38 B+|1772 BONE 55 B-|2608 LUNG 32 A-|3495 BONE 71 A-|4211 BONE 83 A-
1936 EYES 46 A-|2249 EYES 38 B-|3657 SKIN 84 B+|4636 EYES 68 O-|1775 LUNG 25 O-|2228 SKIN 24 B+
3979 EYES 57 B+|4526 EARS 50 A+|1674 EYES 45 O-|2275 EARS 83 A-|3305 BONE 30 A-|4705 SKIN 81 A-
1403 EARS 81 A-|2726 LUNG 54 A+|3305 BONE 35 B-|4318 BONE 30 B-|1957 EARS 80 O+|2166 EYES 28 A+
3270 EARS 45 B-|4714 EARS 50 B-|1448 EYES 55 A-|2238 EARS 88 A-|3140 LUNG 27 B+|4948 SKIN 61 A-
1178 EARS 88 A+|2373 BONE 55 O+|3568 BONE 31 A-|4112 EARS 19 A-|1217 EYES 42 A-|2265 EYES 75 A+
3262 EYES 73 B-|4663 BONE 79 B+|1312 BONE 23 A+|2905 BONE 58 B-|3420 LUNG 26 A-|4715 LUNG 32 B+
1903 EARS 87 O-|2777 BONE 51 A+|3414 SKIN 49 B+|4939 BONE 29 B+|1767 EARS 61 A-|2414 EYES 59 A-
3911 EARS 56 A-|4203 EARS 29 A+|1120 SKIN 69 A-|2664 EYES 27 A+|3397 BONE 81 B+|4203 EARS 59 A+
1283 SKIN 36 B-|2209 EARS 55 A+|3245 EARS 22 B+|4282 BONE 73 O+|1149 SKIN 50 A-|2927 LUNG 88 B-
3971 EARS 76 A-|4956 BONE 39 B-|1124 LUNG 20 A-|2693 SKIN 34 A-|3948 BONE 68 O-|4276 EARS 29 A-
1107 SKIN 85 B-|2802 SKIN 48 B-|3803 LUNG 46 O-|4445 EARS 53 O+|1149 EYES 83 O-|2263 EARS 44 B-
3809 BONE 88 B+|4818 LUNG 28 A-|1280 SKIN 50 B+|2683 EYES 81 O-|3834 BONE 67 O+|4657 EYES 85 A-
1743 EYES 52 O+|2242 EARS 28 B+|3971 LUNG 73 B+|4433 LUNG 34 O-|1317 EYES 73 O-|2220 BONE 53 A-
3867 EARS 18 A-|4692 EYES 21 O+|1955 BONE 44 A-|2251 EARS 43 B-|3699 BONE 75 A-|4602 LUNG 33 A-
1309 BONE 31 A+|2682 EYES 87 B+|3176 EARS 65 O-|4547 EARS 63 O-|1100 EYES 74 O-|2458 BONE 87 B-
3901 EARS 81 A-|4491 SKIN 89 A-|1750 EARS 83 A-|2715 EARS 70 O-|3819 SKIN 75 O+|4468 EARS 18 O-
1693 LUNG 69 B+|2604 SKIN 55 O+|3516 SKIN 68 B+|4885 EYES 19 B-|1917 LUNG 87 B+|2573 BONE 80 A-
3622 EYES 52 O+|4862 EARS 72 A-|1168 LUNG 20 A+|2807 EYES 69 O-|3719 BONE 44 O+|4342 BONE 52 A+
1815 EARS 65 B+|2272 BONE 89 B-|3724 SKIN 68 O-|4276 LUNG 51 O-|1833 SKIN 51 O+|2964 EYES 69 B-`.replaceAll(
      "|",
      "\n",
    ),
};
