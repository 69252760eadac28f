package bike.inverter

import bike.fabric.Fabric
import bike.{LongSweep, Ring}

class FermatInverterTest extends InverterSuite {
  private def primesUpTo(limit: Int) = (3 to limit).filter(BigInt(_).isProbablePrime(32))

  private val narrow =
    FermatConfig(maxR = 131, wordBits = 8, exponentLanes = 2, karatsubaDepth = 2, Fabric.Xilinx)
  new Checks("narrow, on Xilinx LUTs,", narrow) {
    invertsEverything(Seq(3, 5, 7))
    invertsEverything(Seq(11, 13), LongSweep)
    invertsEdgeCases(primesUpTo(131))
    toleratesStalls(Seq(131, 3, 29))
    keepsNoSecret(59)

    simulate("returns no wrong inverse where r is not prime") { dut =>
      val driver = new InverterDriver(dut)
      val ring = Ring(9)
      val answers = (BigInt(0) to ring.ones).map(a => a -> driver.invert(ring, a))
      assert(answers.exists { case (_, inverse) => inverse.nonEmpty })
      for ((a, inverse) <- answers) assert(inverse.forall(ring.multiply(a, _) == 1))
    }
  }

  new Checks("small", FermatConfig.small(40973, Fabric.Portable)) {
    invertsEdgeCases(Seq(3, 257, 509))
    invertsAKey(Seq(7187, 12323))
    invertsEdgeCases(Seq(12323), LongSweep)
    invertsAKey(InverterSuite.PublishedLengths, LongSweep)
    toleratesStalls(Seq(1283, 11, 587))
    keepsNoSecret(587)
  }

  new Checks("large", FermatConfig.large(40973, Fabric.Portable), LongSweep) {
    invertsEdgeCases(Seq(3, 1021, 1031, 24659))
    invertsAKey(InverterSuite.PublishedLengths)
    toleratesStalls(Seq(1283, 11, 587))
    keepsNoSecret(587)
  }

  for ((word, lanes, depth) <- Seq((2, 1, 1), (4, 4, 1), (4, 1, 4), (32, 32, 3)))
    new Checks(
      s"$word-bit words, $lanes lanes, depth $depth",
      FermatConfig(131, word, lanes, depth),
      LongSweep
    ) {
      invertsEverything(Seq(3, 5, 7))
      invertsEdgeCases(primesUpTo(131))
      toleratesStalls(Seq(131, 3, 29))
      keepsNoSecret(131)
    }

  hasNoTimingPath(narrow.copy(fabric = Fabric.Portable))

  test("impossible knobs are refused with the reason") {
    assert(refusal(narrow.copy(maxR = 1)).contains("at least 3"))
    assert(refusal(narrow.copy(exponentLanes = 3)).contains("must divide the word width"))
    assert(refusal(narrow.copy(exponentLanes = 0)).contains("must divide the word width"))
    assert(refusal(narrow.copy(karatsubaDepth = 0)).contains("at least 1"))
    assert(refusal(narrow.copy(karatsubaDepth = 10)).contains("fits no FPGA"))
  }
}
