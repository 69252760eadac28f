package bike.multiplier

import bike.LongSweep

class PwpMultiplierTest extends MultiplierSuite {
  private val tiny = new Subject("r = 11 in radix 2", PwpConfig(11, 7, radix = 2, wordBits = 4))
  exhaustively(tiny, Seq(11))
  keepsItsPromises(tiny, r = 11)

  atSizes(new Subject("r = 12323 in radix 8", PwpConfig(12323, 134)), Seq((12323, 134)))

  for ((r, weight) <- MultiplierSuite.BikeSizes.tail ++ MultiplierSuite.HqcSizes)
    atSizes(new Subject(s"r = $r in radix 8", PwpConfig(r, weight), LongSweep), Seq((r, weight)))

  for (radix <- Seq(2, 4, 8, 16, 32)) {
    val subject = new Subject(s"r = 587 in radix $radix", PwpConfig(587, 20, radix), LongSweep)
    atSizes(subject, Seq((587, 20)))
    keepsItsPromises(subject, r = 587)
  }

  // The least that the generator accepts, and a length that is a power of the radix.
  for (config <- Seq(PwpConfig(3, 1, 2, 1), PwpConfig(16, 3, 4, 8)))
    atSizes(new Subject(config.toString, config, LongSweep), Seq((config.r, config.maxWeight)))

  test("impossible sizes are refused with the reason") {
    def reason(config: => PwpConfig) = intercept[IllegalArgumentException](config).getMessage
    assert(reason(PwpConfig(12323, 134, radix = 6)).contains("power of two"))
    assert(reason(PwpConfig(61, 20)).contains("above the radix and wordBits"))
    assert(reason(PwpConfig(12323, 0)).contains("at least one position"))
  }
}
