package bike

import org.scalatest.funsuite.AnyFunSuite

import scala.util.Random

class RingTest extends AnyFunSuite {
  test("a product wraps around") {
    // (x^4 + x)(x^2 + 1) = x^6 + x^4 + x^3 + x, and x^6 = x.
    assert(Ring(5).multiply(0x12, 0x05) == 0x18)
  }

  test("the inverse is the one that a search finds") {
    for (ring <- Seq(Ring(5), Ring(7))) {
      val elements = BigInt(0) to ring.ones
      for (a <- elements) assert(ring.invert(a) == elements.find(ring.multiply(a, _) == 1))
    }
  }

  test("an element survives being cut into words") {
    val ring = Ring(587)
    val a = ring.random(new Random(1))
    assert(ring.toWords(a, 64).size == 10)
    assert(ring.fromWords(ring.toWords(a, 64), 64) == a)
  }
}
