package bike.multiplier

import bike.LongSweep

class LaneMultiplierTest extends MultiplierSuite {
  import MultiplierSuite.{BikeSizes, HqcSizes}

  // With 4-bit words, these lengths end at every bit of a word.
  private val tiny = new Subject("2 lanes of 4 bits", LaneMultiplierConfig(13, 7, 2, wordBits = 4))
  exhaustively(tiny, 9 to 13)
  keepsItsPromises(tiny, r = 11)

  private val psa = new Subject("9 lanes", LaneMultiplierConfig(57637, 264, lanes = 9))
  atSizes(psa, Seq((129, 20), (191, 9), (193, 10), (12323, 71)) ++ BikeSizes ++ HqcSizes)
  keepsItsPromises(psa, r = 587)

  for ((lanes, wordBits) <- Seq((1, 32), (1, 128), (2, 64), (8, 128), (18, 64), (50, 64))) {
    val config = LaneMultiplierConfig(57637, 264, lanes, wordBits)
    val subject = new Subject(s"$lanes lanes of $wordBits bits", config, LongSweep)
    atSizes(subject, (config.minR, 30) +: (BikeSizes ++ HqcSizes))
    keepsItsPromises(subject, r = 587)
  }

  // The least that the generator accepts, and more lanes than positions.
  for (config <- Seq(LaneMultiplierConfig(5, 1, 1, 2), LaneMultiplierConfig(16, 3, 5, 4)))
    atSizes(new Subject(config.toString, config, LongSweep), Seq((config.maxR, config.maxWeight)))

  test("impossible sizes are refused with the reason") {
    def reason(config: => LaneMultiplierConfig) =
      intercept[IllegalArgumentException](config).getMessage
    assert(reason(LaneMultiplierConfig(12323, 134, lanes = 0)).contains("at least one lane"))
    assert(reason(LaneMultiplierConfig(12323, 134, 1, wordBits = 48)).contains("power of two"))
    assert(reason(LaneMultiplierConfig(127, 20, 1)).contains("at least 129"))
    assert(reason(LaneMultiplierConfig(12323, 0, 1)).contains("at least one position"))
  }
}
