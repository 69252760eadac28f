import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import org.bouncycastle.pqc.crypto.util.PrivateKeyFactory;
import org.bouncycastle.pqc.crypto.util.PrivateKeyInfoFactory;
import org.bouncycastle.pqc.crypto.util.PublicKeyFactory;
import org.bouncycastle.pqc.crypto.util.SubjectPublicKeyInfoFactory;
import org.bouncycastle.pqc.legacy.bike.BIKEKEMExtractor;
import org.bouncycastle.pqc.legacy.bike.BIKEKEMGenerator;
import org.bouncycastle.pqc.legacy.bike.BIKEKeyGenerationParameters;
import org.bouncycastle.pqc.legacy.bike.BIKEKeyPairGenerator;
import org.bouncycastle.pqc.legacy.bike.BIKEParameters;
import org.bouncycastle.pqc.legacy.bike.BIKEPrivateKeyParameters;

/** Bouncy Castle's BIKE as a command. Keys are DER, ciphertexts are raw, and secrets are printed. */
final class Peer {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final Map<String, BIKEParameters> LEVELS =
      Map.of("1", BIKEParameters.bike128, "3", BIKEParameters.bike192, "5", BIKEParameters.bike256);

  private Peer() {}

  public static void main(String[] arguments) throws IOException {
    Path first = Path.of(arguments[1]);
    Path second = Path.of(arguments[2]);
    switch (arguments[0]) {
      case "keygen" -> keygen(first, second, LEVELS.get(arguments[3]));
      case "encaps" -> print(encaps(first, second));
      case "decaps" -> print(decaps(first, second));
      default -> throw new IllegalArgumentException("there is no command " + arguments[0]);
    }
  }

  private static void keygen(Path secretKey, Path publicKey, BIKEParameters level)
      throws IOException {
    var generator = new BIKEKeyPairGenerator();
    generator.init(new BIKEKeyGenerationParameters(RANDOM, level));
    var pair = generator.generateKeyPair();
    var secretInfo = PrivateKeyInfoFactory.createPrivateKeyInfo(pair.getPrivate());
    var publicInfo = SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(pair.getPublic());
    Files.write(secretKey, secretInfo.getEncoded());
    Files.write(publicKey, publicInfo.getEncoded());
  }

  private static byte[] encaps(Path publicKey, Path ciphertext) throws IOException {
    var key = PublicKeyFactory.createKey(Files.readAllBytes(publicKey));
    var result = new BIKEKEMGenerator(RANDOM).generateEncapsulated(key);
    Files.write(ciphertext, result.getEncapsulation());
    return result.getSecret();
  }

  private static byte[] decaps(Path secretKey, Path ciphertext) throws IOException {
    var key = (BIKEPrivateKeyParameters) PrivateKeyFactory.createKey(Files.readAllBytes(secretKey));
    return new BIKEKEMExtractor(key).extractSecret(Files.readAllBytes(ciphertext));
  }

  private static void print(byte[] secret) {
    System.out.println(HexFormat.of().formatHex(secret));
  }
}
